version: 1
entries:
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Be brief.
        Receipts must be handed in within 30 days of the expense.
    - role: user
      content: Is a receipt from 3 February 2026 still in time?
  reply:
    text: No, a receipt from 3 February 2026 is not in time. The deadline is 30 days from the expense
      date. If the expense was on 3 February 2026, the deadline would be 3 March 2026. However, if the
      expense was on a different date, please provide the specific expense date to determine the correct
      deadline.
    usage:
      input: 82
      output: 74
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
        You are the staff assistant at Future Tech Ltd. Be brief.
        Receipts must be handed in within 30 days of the expense.
    - role: user
      content: Is a receipt from 3 February 2026 still in time?
    tools: &id001
    - name: clock
      description: Get today's date and the time. Use it whenever an answer depends on what day it is.
      parameters:
        properties: {}
        type: object
    - name: count_words
      description: Count the words in an English text exactly.
      parameters:
        properties:
          text:
            description: The text to count, copied unchanged.
            type: string
        required:
        - text
        type: object
    - name: body_mass_index
      description: Work out an adult's body mass index (BMI) from weight and height.
      parameters:
        properties:
          weight:
            description: Weight in kilograms
            exclusiveMinimum: 0
            type: number
          height:
            description: Height in metres, such as 1.72
            exclusiveMaximum: 3
            exclusiveMinimum: 0
            type: number
        required:
        - weight
        - height
        type: object
    - name: convert_temperature
      description: Convert a temperature from the given scale, Celsius or Fahrenheit, to the other.
      parameters:
        properties:
          degrees:
            type: number
          scale:
            enum:
            - C
            - F
            type: string
        required:
        - degrees
        - scale
        type: object
    - name: spend_outing_budget
      description: Record an amount in yuan as spent on the team outing.
      parameters:
        properties:
          amount:
            description: The amount in yuan
            exclusiveMinimum: 0
            type: integer
        required:
        - amount
        type: object
  reply:
    text: ''
    tool_calls:
    - id: call_qd6ta9z7
      name: clock
      args:
        date: '2026-02-03'
    usage:
      input: 499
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
      content: |-
        You are the staff assistant at Future Tech Ltd. Be brief.
        Receipts must be handed in within 30 days of the expense.
    - role: user
      content: Is a receipt from 3 February 2026 still in time?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_qd6ta9z7
        name: clock
        args:
          date: '2026-02-03'
    - role: tool
      content: 2026-03-02 09:30
      tool_call_id: call_qd6ta9z7
    tools: *id001
  reply:
    text: The receipt is still within the 30-day limit. It was received on 3 February 2026, and the current
      date is 2 March 2026. The difference is 29 days, which is within the limit.
    usage:
      input: 549
      output: 48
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
        You are the staff assistant at Future Tech Ltd. Be brief.
        Receipts must be handed in within 30 days of the expense.
    - role: user
      content: Put 1,260 yuan for the boat trip on our outing budget.
    tools: *id001
  reply:
    text: ''
    tool_calls:
    - id: call_j6bl2g2y
      name: spend_outing_budget
      args:
        amount: 1260
    usage:
      input: 500
      output: 24
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
