version: 1
entries:
- request:
    messages:
    - role: system
      content: |-
        You are Future Tech's staff assistant. Answer in one sentence.
        Salaries are paid on the 10th of each month.
        Hotels are repaid up to 400 yuan a night.
        Receipts must be handed in within 30 days.
    - role: user
      content: What is the hotel limit?
  reply:
    text: Hotels are repaid up to 400 yuan a night.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are Future Tech's staff assistant. Answer in one sentence.
        Salaries are paid on the 10th of each month.
        Hotels are repaid up to 400 yuan a night.
        Receipts must be handed in within 30 days.
    - role: user
      content: When is pay day?
  reply:
    text: Pay day is the 10th of each month.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are Future Tech's staff assistant. Answer in one sentence.
        Salaries are paid on the 10th of each month.
        Hotels are repaid up to 400 yuan a night.
        Receipts must be handed in within 30 days.
    - role: user
      content: How long do I have to hand in a receipt?
  reply:
    text: You have 30 days to hand in a receipt.
  origin: authored
- request:
    messages:
    - role: system
      content: Write a subject line for this notice, and nothing else.
    - role: user
      content: Please hand in your receipts within 30 days of the expense.
  reply:
    text: 'Reminder: receipts are due within 30 days'
  origin: authored
- request:
    messages:
    - role: system
      content: Translate into Chinese. Give only the translation.
    - role: user
      content: Please hand in your receipts within 30 days of the expense.
  reply:
    text: 请在费用发生后30天内提交票据。
  origin: authored
- request:
    messages:
    - role: system
      content: Does the answer address the question? Reply yes or no.
    - role: user
      content: |-
        Question: What is the hotel limit?
        Answer: Hotels are repaid up to 400 yuan a night.
  reply:
    text: 'Yes'
  origin: authored
- request:
    messages:
    - role: system
      content: Label the message as policy, computers or other. Reply in one word.
    - role: user
      content: What is the hotel limit?
  reply:
    text: Policy.
  origin: authored
- request:
    messages:
    - role: system
      content: Label the message as policy, computers or other. Reply in one word.
    - role: user
      content: My laptop will not start.
  reply:
    text: Computers
  origin: authored
- request:
    messages:
    - role: system
      content: Label the message as policy, computers or other. Reply in one word.
    - role: user
      content: Tell me a joke.
  reply:
    text: other
  origin: authored
- request:
    messages:
    - role: system
      content: Write a subject line for this notice, and nothing else.
    - role: user
      content: Hotels are repaid up to 400 yuan a night.
  reply:
    text: 'Hotel limit: 400 yuan a night'
  origin: authored
- request:
    messages:
    - role: system
      content: Translate into Chinese. Give only the translation.
    - role: user
      content: Hotels are repaid up to 400 yuan a night.
  reply:
    text: 酒店费用每晚最多报销400元。
  origin: authored
