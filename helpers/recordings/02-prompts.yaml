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
    text: No, the receipt is only 10 days old, so you have until 22 March to hand it in.
  origin: authored
- request:
    messages:
    - role: system
      content: Turn the note into one line for the expense ledger.
    - role: user
      content: Took a cab back from the client, eighty-six fifty.
    temperature: 0.0
  reply:
    text: Transportation - Cab fare, return from client visit - 86.50
  origin: authored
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
    text: TRAVEL;86.50;taxi
  origin: authored
- request:
    messages:
    - role: system
      content: 'Describe the expense in JSON, like {"category": "meal", "yuan": 92}.'
    - role: user
      content: Took a cab back from the client, eighty-six fifty.
    temperature: 0.0
  reply:
    text: |-
      ```json
      {"category": "travel", "yuan": 86.5}
      ```
  origin: authored
- request:
    messages:
    - role: system
      content: Record Mei's expense claim. Today is Monday 2026-03-02.
    - role: user
      content: Hotel on Thursday 380, and a taxi home on Friday 86.50.
    tools: &id001
    - name: Claim
      description: A colleague's expense claim.
      parameters:
        properties:
          employee:
            description: Who is claiming
            type: string
          expenses:
            items:
              description: One thing that was paid for.
              properties:
                category:
                  enum:
                  - travel
                  - hotel
                  - meal
                  type: string
                day:
                  description: The day on which it was paid
                  format: date
                  type: string
                yuan:
                  description: The amount paid
                  exclusiveMinimum: 0
                  type: number
                client:
                  anyOf:
                  - type: string
                  - type: 'null'
                  default: null
                  description: The client's name, if one is given
              required:
              - category
              - day
              - yuan
              type: object
            minItems: 1
            type: array
        required:
        - employee
        - expenses
        type: object
    tool_choice:
      type: function
      function:
        name: Claim
    temperature: 0.0
  reply:
    tool_calls:
    - id: call_f7e632_1
      name: Claim
      args:
        employee: Mei
        expenses:
        - category: hotel
          day: '2026-02-26'
          yuan: 380
        - category: travel
          day: '2026-02-27'
          yuan: 86.5
  origin: authored
- request:
    messages:
    - role: user
      content: This is Mei. I paid 86.50 for a taxi on Friday.
    tools: *id001
    tool_choice:
      type: function
      function:
        name: Claim
    temperature: 0.0
  reply:
    tool_calls:
    - id: call_4be80f_1
      name: Claim
      args:
        employee: Mei
        expenses:
        - category: travel
          day: '2024-06-14'
          yuan: 86.5
  origin: authored
- request:
    messages:
    - role: user
      content: This is Mei. I paid 86.50 for a taxi on Friday.
    - role: user
      content: |-
        Your last answer was rejected. Try again.
        expenses.0.day: Value error, must be within the last 30 days, and today is Monday 2026-03-02
    tools: *id001
    tool_choice:
      type: function
      function:
        name: Claim
    temperature: 0.0
  reply:
    tool_calls:
    - id: call_a8a134_1
      name: Claim
      args:
        employee: Mei
        expenses:
        - category: travel
          day: '2026-02-27'
          yuan: 86.5
  origin: authored
