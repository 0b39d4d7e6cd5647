version: 1
entries:
- request:
    messages:
    - role: user
      content: When is pay day?
  reply:
    text: |-
      That depends on your employer. Many companies pay once a month, often at the end of the month or early in the next, while others pay every week or every two weeks.

      To find your own date, look at your contract or a recent payslip, or ask your HR department.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer in one sentence.
        Salaries are paid on the 10th of each month.
    - role: user
      content: When is pay day?
  reply:
    text: Salaries are paid on the 10th of each month.
  origin: authored
- request:
    messages:
    - role: user
      content: Suggest one name for our staff assistant. Reply with the name only.
    temperature: 0.0
    seed: 1
  reply:
    text: Helper
  origin: authored
- request:
    messages:
    - role: user
      content: Suggest one name for our staff assistant. Reply with the name only.
    temperature: 0.0
    seed: 2
  reply:
    text: Helper
  origin: authored
- request:
    messages:
    - role: user
      content: Suggest one name for our staff assistant. Reply with the name only.
    temperature: 0.0
    seed: 3
  reply:
    text: Helper
  origin: authored
- request:
    messages:
    - role: user
      content: Suggest one name for our staff assistant. Reply with the name only.
    temperature: 1.3
    seed: 1
  reply:
    text: Compass
  origin: authored
- request:
    messages:
    - role: user
      content: Suggest one name for our staff assistant. Reply with the name only.
    temperature: 1.3
    seed: 2
  reply:
    text: Helper
  origin: authored
- request:
    messages:
    - role: user
      content: Suggest one name for our staff assistant. Reply with the name only.
    temperature: 1.3
    seed: 3
  reply:
    text: Pixel
  origin: authored
- request:
    messages:
    - role: user
      content: Write a two-sentence reminder to hand in receipts.
  reply:
    text: Please hand in your receipts this week. The sooner we have them, the sooner you are repaid.
  origin: authored
- request:
    messages:
    - role: user
      content: In one sentence, what is an expense claim?
  reply:
    text: It is a request to be repaid for money that you spent on work.
  origin: authored
- request:
    messages:
    - role: user
      content: Hello again
  reply:
    error:
      status: 429
      code: limit_requests
      message: Too many requests. Please try again later.
  origin: authored
- request:
    messages:
    - role: user
      content: Hello, I'm Mei from the design team.
  reply:
    text: Hello, Mei! How can I help you today?
  origin: authored
- request:
    messages:
    - role: user
      content: Which team am I on?
  reply:
    text: I don't know which team you're on. If you tell me, I can take it from there.
  origin: authored
- request:
    messages:
    - role: user
      content: Hello, I'm Mei from the design team.
    - role: assistant
      content: Hello, Mei! How can I help you today?
    - role: user
      content: Which team am I on?
  reply:
    text: You're on the design team, Mei.
  origin: authored
