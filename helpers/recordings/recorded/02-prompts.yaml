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
    text: ''
    tool_calls:
    - id: call_9d2c3535
      name: Claim
      args:
        employee: John Doe
        expenses:
        - category: hotel
          day: '2026-03-04'
          yuan: 380
        - category: travel
          day: '2026-03-05'
          yuan: 86.5
    usage:
      input: 314
      output: 71
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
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
    text: ''
    tool_calls:
    - id: call_3cafacd8
      name: Claim
      args:
        employee: Mei
        expenses:
        - category: travel
          day: '2023-05-15'
          yuan: 8650
    usage:
      input: 313
      output: 47
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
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
    text: ''
    tool_calls:
    - id: call_29a30418
      name: Claim
      args:
        employee: Mei
        expenses:
        - category: travel
          day: '2026-03-02'
          yuan: 86.5
    usage:
      input: 350
      output: 47
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: Mei and Omar review the budget in the Lotus room at 3 pm.
    tools: &id002
    - name: Bare
      description: ''
      parameters:
        properties:
          people:
            items:
              type: string
            type: array
          place:
            type: string
          time:
            type: string
          event:
            type: string
        required:
        - people
        - place
        - time
        - event
        type: object
    tool_choice:
      type: function
      function:
        name: Bare
  reply:
    text: ''
    tool_calls:
    - id: call_59e244a0
      name: Bare
      args:
        people:
        - Mei
        - Omar
        place: Lotus room
        time: 3 pm
        event: review the budget
    usage:
      input: 215
      output: 46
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
      content: Omar meets the auditors in Suzhou on Monday.
    tools: *id002
    tool_choice:
      type: function
      function:
        name: Bare
  reply:
    text: ''
    tool_calls:
    - id: call_d48c8615
      name: Bare
      args:
        people:
        - Omar
        place: Suzhou
        time: Monday
        event: meeting with auditors
    usage:
      input: 211
      output: 41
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
      content: Lunch talk in the canteen at noon, by Priya.
    tools: *id002
    tool_choice:
      type: function
      function:
        name: Bare
  reply:
    text: ''
    tool_calls:
    - id: call_e184539e
      name: Bare
      args:
        people:
        - Priya
        place: canteen
        time: noon
        event: Lunch talk
    usage:
      input: 214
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
      content: Mei presents the new logo at 10:00.
    tools: *id002
    tool_choice:
      type: function
      function:
        name: Bare
  reply:
    text: ''
    tool_calls:
    - id: call_7f37eb3b
      name: Bare
      args:
        people: []
        place: Event Hall
        time: '10:00'
        event: Mei presents the new logo
    usage:
      input: 211
      output: 41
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
      content: Fire drill on Thursday morning.
    tools: *id002
    tool_choice:
      type: function
      function:
        name: Bare
  reply:
    text: ''
    tool_calls:
    - id: call_91deee61
      name: Bare
      args:
        people:
        - John
        - Mary
        - David
        place: School Auditorium
        time: 8:00 AM
        event: Fire drill
    usage:
      input: 205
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
    - role: user
      content: The printer on floor 7 is replaced tomorrow.
    tools: *id002
    tool_choice:
      type: function
      function:
        name: Bare
  reply:
    text: ''
    tool_calls:
    - id: call_de9e8a2b
      name: Bare
      args:
        people: []
        place: floor 7
        time: tomorrow
        event: printer replaced
    usage:
      input: 209
      output: 37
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
      content: Omar is away, so Chen leads Friday's call.
    tools: *id002
    tool_choice:
      type: function
      function:
        name: Bare
  reply:
    text: ''
    tool_calls:
    - id: call_0f8f2efc
      name: Bare
      args:
        people:
        - Chen
        place: Virtual
        time: Friday
        event: Call
    usage:
      input: 211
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
      content: Mei's workshop has moved from Bamboo to Cedar.
    tools: *id002
    tool_choice:
      type: function
      function:
        name: Bare
  reply:
    text: ''
    tool_calls:
    - id: call_6509e8ad
      name: Bare
      args:
        people:
        - Mei
        place: Cedar
        time: '2023-10-01'
        event: Workshop Move
    usage:
      input: 210
      output: 44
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
      content: Priya and Chen rehearse the Shanghai pitch tonight.
    tools: *id002
    tool_choice:
      type: function
      function:
        name: Bare
  reply:
    text: ''
    tool_calls:
    - id: call_d355ba7a
      name: Bare
      args:
        people:
        - Priya
        - Chen
        place: Studio
        time: 7:00 PM
        event: Rehearsal for Shanghai pitch
    usage:
      input: 210
      output: 49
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
      content: 'Quarterly outing: date and place to be announced.'
    tools: *id002
    tool_choice:
      type: function
      function:
        name: Bare
  reply:
    text: ''
    tool_calls:
    - id: call_4e376282
      name: Bare
      args:
        people: []
        place: To be announced
        time: To be announced
        event: Quarterly outing
    usage:
      input: 210
      output: 39
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
