version: 1
entries:
- request:
    messages:
    - role: user
      content: In one sentence, what could a staff assistant do for a small company?
  reply:
    text: It could answer routine questions about leave, pay and expenses at any hour, leaving the office
      manager free for the cases that need a person.
  origin: authored
- request:
    messages:
    - role: user
      content: Write a one-line welcome for a new colleague.
  reply:
    text: 'Welcome aboard: we are glad you are here, and no question is too small.'
  origin: authored
- request:
    messages:
    - role: user
      content: 'Put this politely: your report is late.'
  reply:
    text: I have not received your report yet. Could you let me know when to expect it?
  origin: authored
- request:
    messages:
    - role: user
      content: How many days of annual leave do I get at Future Tech?
  reply:
    text: I don't have access to Future Tech's policies, so I can't say. Your contract or your HR team
      will have the exact figure.
  origin: authored
- request:
    messages:
    - role: user
      content: In one sentence, what could a staff assistant do for a large company?
  reply:
    miss: true
  origin: authored
