version: 1
entries:
- request:
    messages:
    - role: system
      content: |-
        Answer from the expense database, with the query tool. If a query fails, fix it.
        The tables are employees and claims.
    - role: user
      content: How much has been claimed for hotels?
    tools: &id001
    - name: query
      description: Run one SQLite SELECT statement on the expense database.
      parameters:
        properties:
          sql:
            type: string
        required:
        - sql
        type: object
  reply:
    tool_calls:
    - id: call_4607fc_1
      name: query
      args:
        sql: SELECT SUM(amount) FROM claims WHERE category = 'hotel'
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        Answer from the expense database, with the query tool. If a query fails, fix it.
        The tables are employees and claims.
    - role: user
      content: How much has been claimed for hotels?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_4607fc_1
        name: query
        args:
          sql: SELECT SUM(amount) FROM claims WHERE category = 'hotel'
    - role: tool
      content: 'The query failed: no such column: amount'
      tool_call_id: call_4607fc_1
    tools: *id001
  reply:
    tool_calls:
    - id: call_f9bfb0_1
      name: query
      args:
        sql: SELECT * FROM claims LIMIT 1
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        Answer from the expense database, with the query tool. If a query fails, fix it.
        The tables are employees and claims.
    - role: user
      content: How much has been claimed for hotels?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_4607fc_1
        name: query
        args:
          sql: SELECT SUM(amount) FROM claims WHERE category = 'hotel'
    - role: tool
      content: 'The query failed: no such column: amount'
      tool_call_id: call_4607fc_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_f9bfb0_1
        name: query
        args:
          sql: SELECT * FROM claims LIMIT 1
    - role: tool
      content: |-
        id | employee_id | spent_on | kind | yuan | status
        1 | mei | 2026-01-12 | hotel | 800 | repaid
      tool_call_id: call_f9bfb0_1
    tools: *id001
  reply:
    tool_calls:
    - id: call_afd728_1
      name: query
      args:
        sql: SELECT SUM(yuan) AS total FROM claims WHERE kind = 'hotel'
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        Answer from the expense database, with the query tool. If a query fails, fix it.
        The tables are employees and claims.
    - role: user
      content: How much has been claimed for hotels?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_4607fc_1
        name: query
        args:
          sql: SELECT SUM(amount) FROM claims WHERE category = 'hotel'
    - role: tool
      content: 'The query failed: no such column: amount'
      tool_call_id: call_4607fc_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_f9bfb0_1
        name: query
        args:
          sql: SELECT * FROM claims LIMIT 1
    - role: tool
      content: |-
        id | employee_id | spent_on | kind | yuan | status
        1 | mei | 2026-01-12 | hotel | 800 | repaid
      tool_call_id: call_f9bfb0_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_afd728_1
        name: query
        args:
          sql: SELECT SUM(yuan) AS total FROM claims WHERE kind = 'hotel'
    - role: tool
      content: |-
        total
        2380
      tool_call_id: call_afd728_1
    tools: *id001
  reply:
    text: A total of 2,380 yuan has been claimed for hotels.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        Answer from the expense database, with the query tool. If a query fails, fix it.
        CREATE TABLE claims (
          id INTEGER PRIMARY KEY, employee_id TEXT REFERENCES employees(id),
          spent_on TEXT /* YYYY-MM-DD */, kind TEXT, yuan INTEGER, status TEXT
        )
        CREATE TABLE employees (id TEXT PRIMARY KEY, name TEXT, team TEXT, bank_account TEXT)
    - role: user
      content: How many claims are still pending?
    tools: *id001
  reply:
    tool_calls:
    - id: call_66ec42_1
      name: query
      args:
        sql: SELECT COUNT(*) AS claims FROM claims WHERE status = 'pending'
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        Answer from the expense database, with the query tool. If a query fails, fix it.
        CREATE TABLE claims (
          id INTEGER PRIMARY KEY, employee_id TEXT REFERENCES employees(id),
          spent_on TEXT /* YYYY-MM-DD */, kind TEXT, yuan INTEGER, status TEXT
        )
        CREATE TABLE employees (id TEXT PRIMARY KEY, name TEXT, team TEXT, bank_account TEXT)
    - role: user
      content: How many claims are still pending?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_66ec42_1
        name: query
        args:
          sql: SELECT COUNT(*) AS claims FROM claims WHERE status = 'pending'
    - role: tool
      content: |-
        claims
        0
      tool_call_id: call_66ec42_1
    tools: *id001
  reply:
    text: No claims are pending.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        Answer from the expense database, with the query tool. If a query fails, fix it.
        CREATE TABLE claims (
          id INTEGER PRIMARY KEY, employee_id TEXT REFERENCES employees(id),
          spent_on TEXT /* YYYY-MM-DD */, kind TEXT, yuan INTEGER, status TEXT
        )
        CREATE TABLE employees (id TEXT PRIMARY KEY, name TEXT, team TEXT, bank_account TEXT)
        claims.status is one of: refused, repaid, waiting
    - role: user
      content: How many claims are still pending?
    tools: *id001
  reply:
    tool_calls:
    - id: call_a4c983_1
      name: query
      args:
        sql: SELECT COUNT(*) AS claims FROM claims WHERE status = 'waiting'
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        Answer from the expense database, with the query tool. If a query fails, fix it.
        CREATE TABLE claims (
          id INTEGER PRIMARY KEY, employee_id TEXT REFERENCES employees(id),
          spent_on TEXT /* YYYY-MM-DD */, kind TEXT, yuan INTEGER, status TEXT
        )
        CREATE TABLE employees (id TEXT PRIMARY KEY, name TEXT, team TEXT, bank_account TEXT)
        claims.status is one of: refused, repaid, waiting
    - role: user
      content: How many claims are still pending?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_a4c983_1
        name: query
        args:
          sql: SELECT COUNT(*) AS claims FROM claims WHERE status = 'waiting'
    - role: tool
      content: |-
        claims
        3
      tool_call_id: call_a4c983_1
    tools: *id001
  reply:
    text: Three claims are still pending.
  origin: authored
