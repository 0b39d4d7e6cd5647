version: 1
entries:
- request:
    messages:
    - role: user
      content: When is pay day?
  reply:
    text: |-
      Pay day typically refers to the day when employees receive their regular salary or wages after a period of work, usually weekly, bi-weekly, or monthly. The exact date of pay day can vary depending on the company's pay schedule and the number of days in the workweek.

      Here are some common scenarios:

      1. **Weekly Payday**: If an employee is paid weekly, their pay day would be the same day each week, such as Friday or Monday.
      2. **Bi-Weekly Payday**: If an employee is paid bi-weekly (every two weeks), their pay day would be every other week, such as every Friday or every Monday.
      3. **Monthly Payday**: If an employee is paid monthly, their pay day would be the same day each month, such as the 15th or the 30th.

      Some companies may also offer pay day loans or advance pay, which can be taken out before the regular payday date. However, these loans often come with interest charges and fees.

      It's essential to check with your employer to confirm their specific pay schedule and pay day date.
    usage:
      input: 63
      output: 224
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer in one sentence.
        Salaries are paid on the 10th of each month.
    - role: user
      content: When is pay day?
  reply:
    text: Pay day is on the 10th of each month at Future Tech Ltd.
    usage:
      input: 74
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
      content: Suggest one name for our staff assistant. Reply with the name only.
    temperature: 0.0
    seed: 1
  reply:
    text: Lila
    usage:
      input: 73
      output: 3
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: Suggest one name for our staff assistant. Reply with the name only.
    temperature: 0.0
    seed: 2
  reply:
    text: Lila
    usage:
      input: 73
      output: 3
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: Suggest one name for our staff assistant. Reply with the name only.
    temperature: 0.0
    seed: 3
  reply:
    text: Lila
    usage:
      input: 73
      output: 3
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: Suggest one name for our staff assistant. Reply with the name only.
    temperature: 1.3
    seed: 1
  reply:
    text: Seanna
    usage:
      input: 73
      output: 3
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: Suggest one name for our staff assistant. Reply with the name only.
    temperature: 1.3
    seed: 2
  reply:
    text: Linda
    usage:
      input: 73
      output: 3
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: Suggest one name for our staff assistant. Reply with the name only.
    temperature: 1.3
    seed: 3
  reply:
    text: Liam
    usage:
      input: 73
      output: 3
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: Write a two-sentence reminder to hand in receipts.
  reply:
    text: Remember to hand in your receipts promptly, as they are often required for tax purposes and
      may be needed for future reference. Make sure to keep them organized and easily accessible for easy
      retrieval when needed.
    usage:
      input: 69
      output: 40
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
      content: In one sentence, what is an expense claim?
  reply:
    text: An expense claim is a document submitted to an organization or individual to request reimbursement
      for legitimate business-related expenses incurred during a specific period.
    usage:
      input: 68
      output: 27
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
    text: Hello Mei! It's great to meet you from the design team. I'm here to help with any questions
      or tasks you might have related to design or any other areas you're working on. How can I assist
      you today?
    usage:
      input: 68
      output: 47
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
      content: Which team am I on?
  reply:
    text: I'm sorry, but as an AI, I don't have access to personal data about individuals unless it has
      been shared with me in the course of our conversation. I don't have the ability to track or access
      personal information such as team affiliations. I'm designed to respect user privacy and confidentiality.
      Therefore, I can't determine which team you are on. Please provide more information or clarify your
      question so I can assist you better.
    usage:
      input: 64
      output: 89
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
      content: Hello, I'm Mei from the design team.
    - role: assistant
      content: Hello Mei! It's great to meet you from the design team. I'm here to help with any questions
        or tasks you might have related to design or any other areas you're working on. How can I assist
        you today?
    - role: user
      content: Which team am I on?
  reply:
    text: Based on your introduction, it seems like you're part of the design team. However, to be sure,
      could you provide a bit more context or clarify which specific team or department you're associated
      with? This will help me provide more accurate information.
    usage:
      input: 134
      output: 51
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
