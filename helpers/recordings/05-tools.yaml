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
    text: I can't tell, because I don't know today's date. It is in time if you hand it in within 30 days
      of 3 February 2026.
  origin: authored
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
    tool_calls:
    - id: call_8c71cb_1
      name: clock
      args: {}
  origin: authored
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
      - id: call_8c71cb_1
        name: clock
        args: {}
    - role: tool
      content: 2026-03-02 09:30
      tool_call_id: call_8c71cb_1
    tools: *id001
  reply:
    text: Yes. Today is 2 March 2026, so the receipt is 27 days old. Hand it in by 5 March.
  origin: authored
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
    tool_calls:
    - id: call_3e3739_1
      name: spend_outing_budget
      args:
        amount: 1260
  origin: authored
