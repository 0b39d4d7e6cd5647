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
    text: The hotel limit is 400 yuan per night.
    usage:
      input: 97
      output: 11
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
        You are Future Tech's staff assistant. Answer in one sentence.
        Salaries are paid on the 10th of each month.
        Hotels are repaid up to 400 yuan a night.
        Receipts must be handed in within 30 days.
    - role: user
      content: When is pay day?
  reply:
    text: Pay day is on the 10th of each month.
    usage:
      input: 96
      output: 13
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
        You are Future Tech's staff assistant. Answer in one sentence.
        Salaries are paid on the 10th of each month.
        Hotels are repaid up to 400 yuan a night.
        Receipts must be handed in within 30 days.
    - role: user
      content: How long do I have to hand in a receipt?
  reply:
    text: You have 30 days to hand in a receipt.
    usage:
      input: 102
      output: 12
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
      content: Write a subject line for this notice, and nothing else.
    - role: user
      content: Please hand in your receipts within 30 days of the expense.
  reply:
    text: 'Receipts Due: Hand in Within 30 Days'
    usage:
      input: 66
      output: 11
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
      content: Translate into Chinese. Give only the translation.
    - role: user
      content: Please hand in your receipts within 30 days of the expense.
  reply:
    text: 请在30天内将您的收据交回。
    usage:
      input: 63
      output: 13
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
      content: Does the answer address the question? Reply yes or no.
    - role: user
      content: |-
        Question: What is the hotel limit?
        Answer: The hotel limit is 400 yuan per night.
  reply:
    text: Yes, the answer addresses the question about the hotel limit, stating that the limit is 400
      yuan per night.
    usage:
      input: 73
      output: 24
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
      content: Label the message as policy, computers or other. Reply in one word.
    - role: user
      content: What is the hotel limit?
  reply:
    text: policy
    usage:
      input: 62
      output: 2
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
      content: Label the message as policy, computers or other. Reply in one word.
    - role: user
      content: Tell me a joke.
  reply:
    text: policy
    usage:
      input: 61
      output: 2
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
      content: Label the message as policy, computers or other. Reply in one word.
    - role: user
      content: My laptop will not start.
  reply:
    text: |-
      policy

      (I'm an AI and don't have personal experiences, but I can guide you on how to handle this situation. If your laptop won't start, try checking if it's charged, restarting it, or if there are any physical issues like a loose power cable or damaged components. If it's still not working, you may need to contact a professional or the manufacturer for assistance.)
    usage:
      input: 62
      output: 79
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
        You are Future Tech's staff assistant. Answer in one sentence.
        Salaries are paid on the 10th of each month.
        Hotels are repaid up to 400 yuan a night.
        Receipts must be handed in within 30 days.
    - role: user
      content: Tell me a joke.
  reply:
    text: Why don't scientists trust atoms? Because they make up everything!
    usage:
      input: 96
      output: 14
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
      content: Translate into Chinese. Give only the translation.
    - role: user
      content: The hotel limit is 400 yuan per night.
  reply:
    text: 酒店每晚的限额是400元。
    usage:
      input: 60
      output: 11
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
      content: Write a subject line for this notice, and nothing else.
    - role: user
      content: The hotel limit is 400 yuan per night.
  reply:
    text: 'Hotel Rate: 400 Yuan per Night Limit'
    usage:
      input: 63
      output: 10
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
      content: Is this for orders, after-sales, enquiries or other? Reply in one word.
    - role: user
      content: Where is parcel 4471?
  reply:
    text: Unknown
    usage:
      input: 65
      output: 2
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
      content: Is this for orders, after-sales, enquiries or other? Reply in one word.
    - role: user
      content: My card was declined at the checkout.
  reply:
    text: Payment
    usage:
      input: 66
      output: 2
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
      content: Is this for orders, after-sales, enquiries or other? Reply in one word.
    - role: user
      content: Can you deliver on Saturday instead?
  reply:
    text: Yes.
    usage:
      input: 65
      output: 3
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
      content: Is this for orders, after-sales, enquiries or other? Reply in one word.
    - role: user
      content: The lamp that I ordered arrived broken.
  reply:
    text: Defective
    usage:
      input: 66
      output: 3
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
      content: Is this for orders, after-sales, enquiries or other? Reply in one word.
    - role: user
      content: I want my money back.
  reply:
    text: |-
      No

      I'm sorry, but I can't process refunds or handle financial transactions. Please contact the relevant customer service or support team for assistance with your refund request.
    usage:
      input: 64
      output: 34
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
      content: Is this for orders, after-sales, enquiries or other? Reply in one word.
    - role: user
      content: It stopped charging after a week.
  reply:
    text: 'Service: After-sales'
    usage:
      input: 65
      output: 5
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
      content: Is this for orders, after-sales, enquiries or other? Reply in one word.
    - role: user
      content: Which of your two speakers is louder?
  reply:
    text: I'm an AI and don't have physical capabilities to produce sound. I can't compare the loudness
      of speakers.
    usage:
      input: 66
      output: 25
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
      content: Is this for orders, after-sales, enquiries or other? Reply in one word.
    - role: user
      content: 'Before I order: does the desk come in oak?'
  reply:
    text: Yes.
    usage:
      input: 69
      output: 3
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
      content: Is this for orders, after-sales, enquiries or other? Reply in one word.
    - role: user
      content: Are you hiring designers?
  reply:
    text: No.
    usage:
      input: 63
      output: 3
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
      content: Is this for orders, after-sales, enquiries or other? Reply in one word.
    - role: user
      content: Happy New Year to you all!
  reply:
    text: 'Reply: Happy!'
    usage:
      input: 65
      output: 5
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
