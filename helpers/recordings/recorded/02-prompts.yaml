version: 1
entries:
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant. Today is Monday 2026-03-02. Answer in one sentence.
        Receipts must be handed in within 30 days of the expense.
    - role: user
      content: My taxi receipt is from 20 February. Is it too late to claim?
    temperature: 0.0
  reply:
    text: Since the receipt is from 20 February and the deadline is within 30 days, you have until 19
      March to claim the receipt.
    usage:
      input: 93
      output: 29
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: Turn the note into one line for the expense ledger.
    - role: user
      content: Took a cab back from the client, eighty-six fifty.
    temperature: 0.0
  reply:
    text: 'Cab fare: $86.50'
    usage:
      input: 65
      output: 8
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: Turn the note into one line for the expense ledger.
    - role: user
      content: Lunch with a supplier, 92 yuan.
    - role: assistant
      content: MEAL;92.00;supplier lunch
    - role: user
      content: Paid 553.5 for the train to Suzhou and back.
    - role: assistant
      content: TRAVEL;553.50;train
    - role: user
      content: Took a cab back from the client, eighty-six fifty.
    temperature: 0.0
  reply:
    text: TRANSPORT;85.00;cab
    usage:
      input: 135
      output: 9
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: 'Describe the expense in JSON, like {"category": "meal", "yuan": 92}.'
    - role: user
      content: Took a cab back from the client, eighty-six fifty.
    temperature: 0.0
  reply:
    text: '{"category": "transportation", "yuan": 86.5}'
    usage:
      input: 75
      output: 17
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
