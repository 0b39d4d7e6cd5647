version: 1
entries:
- request:
    messages:
    - role: user
      content: In one sentence, what could a staff assistant do for a small company?
  reply:
    text: A staff assistant can help a small company by managing administrative tasks, such as scheduling
      appointments, organizing files, and coordinating communications, allowing the team to focus on core
      business activities.
    usage:
      input: 73
      output: 36
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: Write a one-line welcome for a new colleague.
  reply:
    text: Welcome aboard, and let's make this team a place where everyone thrives!
    usage:
      input: 68
      output: 17
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: 'Put this politely: your report is late.'
  reply:
    text: I understand that the report may have been overlooked, and I appreciate your diligence in ensuring
      its timely submission. If there are any challenges or concerns regarding the deadline, please feel
      free to let me know, and I will do my best to assist you in resolving the issue.
    usage:
      input: 67
      output: 55
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: How many days of annual leave do I get at Future Tech?
  reply:
    text: |-
      As an AI, I don't have access to specific company policies or employee benefits information. However, in general, many companies offer a standard number of days of annual leave per year. This can vary depending on the company's size, industry, and location.

      Typically, annual leave policies might include:

      - 10 days per year for small to medium-sized companies
      - 15 days per year for larger companies
      - 20 days per year for some industries like healthcare or education

      To get the most accurate information about your annual leave entitlement at Future Tech, I recommend checking the company's employee handbook, contacting your HR department, or reviewing your employment contract.

      If you're unable to find this information, you might want to ask your supervisor or HR representative directly. They should be able to provide you with the most accurate and up-to-date information regarding your annual leave entitlement.
    usage:
      input: 71
      output: 177
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: In one sentence, what could a staff assistant do for a large company?
  reply:
    miss: true
  origin: authored
