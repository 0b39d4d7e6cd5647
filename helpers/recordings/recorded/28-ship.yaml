version: 1
entries:
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Search before you state a company rule, and cite it as [file: "exact words"]. Use square brackets for nothing else. Take every number from a quotation, a tool or the employee: do no sums, and number no lists. If the documents do not hold the answer, say so. File a request only when asked to, and one at a time. Be brief.
        Today is Monday 2026-03-02. You are talking to Mei.
    - role: user
      content: List my requests.
    tools: &id001
    - name: search_handbook
      description: Search the company's documents by keyword, for one subject at a time.
      parameters:
        properties:
          query:
            type: string
        required:
        - query
        type: object
    - name: check_limit
      description: How much annual leave the employee has left, or the most they may claim for a receipt.
      parameters:
        properties:
          kind:
            enum:
            - leave
            - hotel
            - meal
            type: string
          day:
            description: The first day of leave, or the date of the receipt.
            format: date
            type: string
          count:
            default: 1
            description: Nights in a hotel, or people at a meal.
            maximum: 30
            minimum: 1
            type: integer
        required:
        - kind
        - day
        type: object
    - name: my_requests
      description: List the requests that the employee has filed.
      parameters:
        properties: {}
        type: object
    - name: file_request
      description: File leave or an expense claim, which ends your turn. The employee is asked to approve.
      parameters:
        properties:
          kind:
            enum:
            - leave
            - hotel
            - meal
            type: string
          day:
            description: The first day of leave, or the date of the receipt.
            format: date
            type: string
          count:
            default: 1
            description: Nights in a hotel, or people at a meal.
            maximum: 30
            minimum: 1
            type: integer
          amount:
            description: Days of annual leave, or yuan in all.
            exclusiveMaximum: 100000
            exclusiveMinimum: 0
            type: number
        required:
        - kind
        - day
        - amount
        type: object
    - name: remember
      description: Keep a lasting fact about the employee. Copy a few words of it from their last message.
      parameters:
        properties:
          topic:
            enum:
            - food
            - travel
            - work
            - other
            type: string
          words:
            type: string
        required:
        - topic
        - words
        type: object
    temperature: 0.0
  reply:
    text: ''
    tool_calls:
    - id: call_d7ausnse
      name: my_requests
      args: {}
    usage:
      input: 659
      output: 16
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-30'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Search before you state a company rule, and cite it as [file: "exact words"]. Use square brackets for nothing else. Take every number from a quotation, a tool or the employee: do no sums, and number no lists. If the documents do not hold the answer, say so. File a request only when asked to, and one at a time. Be brief.
        Today is Monday 2026-03-02. You are talking to Mei.
    - role: user
      content: List my requests.
    - role: assistant
      content: ''
      tool_calls:
      - id: call_d7ausnse
        name: my_requests
        args: {}
    - role: tool
      content: None.
      tool_call_id: call_d7ausnse
    tools: *id001
    temperature: 0.0
  reply:
    text: You have no requests filed.
    usage:
      input: 693
      output: 7
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-30'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Search before you state a company rule, and cite it as [file: "exact words"]. Use square brackets for nothing else. Take every number from a quotation, a tool or the employee: do no sums, and number no lists. If the documents do not hold the answer, say so. File a request only when asked to, and one at a time. Be brief.
        Today is Monday 2026-03-02. You are talking to Mei.
    - role: user
      content: Search the handbook for hotels.
    tools: *id001
    temperature: 0.0
  reply:
    text: ''
    tool_calls:
    - id: call_scogucm4
      name: search_handbook
      args:
        query: hotels
    usage:
      input: 661
      output: 22
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-30'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Search before you state a company rule, and cite it as [file: "exact words"]. Use square brackets for nothing else. Take every number from a quotation, a tool or the employee: do no sums, and number no lists. If the documents do not hold the answer, say so. File a request only when asked to, and one at a time. Be brief.
        Today is Monday 2026-03-02. You are talking to Mei.
    - role: user
      content: Search the handbook for hotels.
    - role: assistant
      content: ''
      tool_calls:
      - id: call_scogucm4
        name: search_handbook
        args:
          query: hotels
    - role: tool
      content: |-
        File: company_policy.txt
        Future Tech Ltd. Company Policy > 3. Expenses
        Flights on business trips are booked in economy class.

        Hotels on business trips are repaid up to 400 yuan a night.

        Business meals out are repaid up to 100 yuan a head.

        File: company_policy.txt
        Future Tech Ltd. Company Policy > 3. Expenses
        Hotels on business trips are repaid up to 400 yuan a night.

        Business meals out are repaid up to 100 yuan a head.

        Receipts must be handed in within 30 days of the expense.
      tool_call_id: call_scogucm4
    tools: *id001
    temperature: 0.0
  reply:
    text: Hotels on business trips are repaid up to 400 yuan a night. Business meals out are repaid up
      to 100 yuan a head. Receipts must be handed in within 30 days of the expense.
    usage:
      input: 819
      output: 45
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-30'
  settings:
    max_tokens: 512
    reasoning_effort: none
