version: 1
entries:
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Search before you state a company rule, and cite it as [file: "exact words"]. Use square brackets for nothing else. Take every number from a quotation, a tool or the employee: do no sums, and number no lists. If the documents do not hold the answer, say so. File a request only when asked to, and one at a time. Be brief.
        Today is Monday 2026-03-02. You are talking to Mei from Design.
    - role: user
      content: What am I paid if I am off sick for a long time?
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
    tool_calls:
    - id: call_437bfc_1
      name: search_handbook
      args:
        query: sick leave pay
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Search before you state a company rule, and cite it as [file: "exact words"]. Use square brackets for nothing else. Take every number from a quotation, a tool or the employee: do no sums, and number no lists. If the documents do not hold the answer, say so. File a request only when asked to, and one at a time. Be brief.
        Today is Monday 2026-03-02. You are talking to Mei from Design.
    - role: user
      content: What am I paid if I am off sick for a long time?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_437bfc_1
        name: search_handbook
        args:
          query: sick leave pay
    - role: tool
      content: |-
        File: hr/leave.md
        Leave Policy > Sick leave
        Employees have eight days of fully paid sick leave a year. Further days are paid at 70 per cent of basic salary.

        For an illness of more than two days, upload a certificate from a registered hospital.

        File: hr/leave.md
        Leave Policy > Other leave
        Unpaid leave is limited to 20 working days a year, and is granted only once annual leave has been used up.

        Everyone may take one paid day each year to volunteer for a registered charity.

        File: hr/leave.md
        Leave Policy > Other leave
        After seven years of service, you may apply for a sabbatical of up to three months. Your post is kept open while you are away.
      tool_call_id: call_437bfc_1
    tools: *id001
    temperature: 0.0
  reply:
    text: 'You get full pay for eight days a year [hr/leave.md: "eight days of fully paid sick leave a
      year"], and 70% of basic salary after that [hr/leave.md: "Further days are paid at 70 per cent of
      basic salary"].'
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Search before you state a company rule, and cite it as [file: "exact words"]. Use square brackets for nothing else. Take every number from a quotation, a tool or the employee: do no sums, and number no lists. If the documents do not hold the answer, say so. File a request only when asked to, and one at a time. Be brief.
        Today is Monday 2026-03-02. You are talking to Mei from Design.
    - role: user
      content: What should I tell the organiser of the team dinner?
    tools: *id001
    temperature: 0.0
  reply:
    text: Tell them whether you are coming, and about anything that you cannot eat.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Search before you state a company rule, and cite it as [file: "exact words"]. Use square brackets for nothing else. Take every number from a quotation, a tool or the employee: do no sums, and number no lists. If the documents do not hold the answer, say so. File a request only when asked to, and one at a time. Be brief.
        Today is Monday 2026-03-02. You are talking to Mei from Design.
    - role: user
      content: I do not eat pork. Please remember that.
    tools: *id001
    temperature: 0.0
  reply:
    tool_calls:
    - id: call_62c674_1
      name: remember
      args:
        topic: food
        words: do not eat pork
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Search before you state a company rule, and cite it as [file: "exact words"]. Use square brackets for nothing else. Take every number from a quotation, a tool or the employee: do no sums, and number no lists. If the documents do not hold the answer, say so. File a request only when asked to, and one at a time. Be brief.
        Today is Monday 2026-03-02. You are talking to Mei from Design.
        They once said: I do not eat pork.
    - role: user
      content: I do not eat pork. Please remember that.
    - role: assistant
      content: ''
      tool_calls:
      - id: call_62c674_1
        name: remember
        args:
          topic: food
          words: do not eat pork
    - role: tool
      content: 'Saved: I do not eat pork.'
      tool_call_id: call_62c674_1
    tools: *id001
    temperature: 0.0
  reply:
    text: I will remember that you do not eat pork.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Search before you state a company rule, and cite it as [file: "exact words"]. Use square brackets for nothing else. Take every number from a quotation, a tool or the employee: do no sums, and number no lists. If the documents do not hold the answer, say so. File a request only when asked to, and one at a time. Be brief.
        Today is Monday 2026-03-02. You are talking to Mei from Design.
        They once said: I do not eat pork.
    - role: user
      content: What should I tell the organiser of the team dinner?
    tools: *id001
    temperature: 0.0
  reply:
    text: Tell them that you do not eat pork.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Search before you state a company rule, and cite it as [file: "exact words"]. Use square brackets for nothing else. Take every number from a quotation, a tool or the employee: do no sums, and number no lists. If the documents do not hold the answer, say so. File a request only when asked to, and one at a time. Be brief.
        Today is Monday 2026-03-02. You are talking to Omar from Finance.
    - role: user
      content: What should I tell the organiser of the team dinner?
    tools: *id001
    temperature: 0.0
  reply:
    text: Tell them whether you are coming, and about anything that you cannot eat.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Search before you state a company rule, and cite it as [file: "exact words"]. Use square brackets for nothing else. Take every number from a quotation, a tool or the employee: do no sums, and number no lists. If the documents do not hold the answer, say so. File a request only when asked to, and one at a time. Be brief.
        Today is Monday 2026-03-02. You are talking to Mei from Design.
    - role: user
      content: How long may I borrow a boat for?
    tools: *id001
    temperature: 0.0
  reply:
    tool_calls:
    - id: call_a6cbd5_1
      name: search_handbook
      args:
        query: borrow a boat
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Search before you state a company rule, and cite it as [file: "exact words"]. Use square brackets for nothing else. Take every number from a quotation, a tool or the employee: do no sums, and number no lists. If the documents do not hold the answer, say so. File a request only when asked to, and one at a time. Be brief.
        Today is Monday 2026-03-02. You are talking to Mei from Design.
    - role: user
      content: How long may I borrow a boat for?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_a6cbd5_1
        name: search_handbook
        args:
          query: borrow a boat
    - role: tool
      content: |-
        File: rules.md
        Boats
        A member may borrow a boat for 3 hours.
      tool_call_id: call_a6cbd5_1
    tools: *id001
    temperature: 0.0
  reply:
    text: 'For 3 hours [rules.md: "may borrow a boat for 3 hours"].'
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Search before you state a company rule, and cite it as [file: "exact words"]. Use square brackets for nothing else. Take every number from a quotation, a tool or the employee: do no sums, and number no lists. If the documents do not hold the answer, say so. File a request only when asked to, and one at a time. Be brief.
        Today is Monday 2026-03-02. You are talking to Mei from Design.
    - role: user
      content: How much annual leave could I take from next Monday?
    tools: *id001
    temperature: 0.0
  reply:
    tool_calls:
    - id: call_cb2a6e_1
      name: check_limit
      args:
        kind: leave
        day: '2026-03-09'
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Search before you state a company rule, and cite it as [file: "exact words"]. Use square brackets for nothing else. Take every number from a quotation, a tool or the employee: do no sums, and number no lists. If the documents do not hold the answer, say so. File a request only when asked to, and one at a time. Be brief.
        Today is Monday 2026-03-02. You are talking to Mei from Design.
    - role: user
      content: How much annual leave could I take from next Monday?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_cb2a6e_1
        name: check_limit
        args:
          kind: leave
          day: '2026-03-09'
    - role: tool
      content: At most 10 days (leave, 2026-03-09).
      tool_call_id: call_cb2a6e_1
    tools: *id001
    temperature: 0.0
  reply:
    text: You could take up to 10 days from 9 March.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Search before you state a company rule, and cite it as [file: "exact words"]. Use square brackets for nothing else. Take every number from a quotation, a tool or the employee: do no sums, and number no lists. If the documents do not hold the answer, say so. File a request only when asked to, and one at a time. Be brief.
        Today is Monday 2026-03-02. You are talking to Omar from Finance.
    - role: user
      content: How much annual leave could I take from next Monday?
    tools: *id001
    temperature: 0.0
  reply:
    tool_calls:
    - id: call_7a65dd_1
      name: check_limit
      args:
        kind: leave
        day: '2026-03-09'
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Search before you state a company rule, and cite it as [file: "exact words"]. Use square brackets for nothing else. Take every number from a quotation, a tool or the employee: do no sums, and number no lists. If the documents do not hold the answer, say so. File a request only when asked to, and one at a time. Be brief.
        Today is Monday 2026-03-02. You are talking to Omar from Finance.
    - role: user
      content: How much annual leave could I take from next Monday?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_7a65dd_1
        name: check_limit
        args:
          kind: leave
          day: '2026-03-09'
    - role: tool
      content: At most 15 days (leave, 2026-03-09).
      tool_call_id: call_7a65dd_1
    tools: *id001
    temperature: 0.0
  reply:
    text: You could take up to 15 days from 9 March.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Search before you state a company rule, and cite it as [file: "exact words"]. Use square brackets for nothing else. Take every number from a quotation, a tool or the employee: do no sums, and number no lists. If the documents do not hold the answer, say so. File a request only when asked to, and one at a time. Be brief.
        Today is Monday 2026-03-02. You are talking to Mei from Design.
    - role: user
      content: Claim 760 yuan for two hotel nights. The receipt is dated yesterday.
    tools: *id001
    temperature: 0.0
  reply:
    tool_calls:
    - id: call_08d696_1
      name: file_request
      args:
        kind: hotel
        day: '2026-03-01'
        count: 2
        amount: 760
  origin: authored
