version: 1
entries:
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer briefly, from the passages below and nothing else. After each fact, give its passage's label. If they do not hold the answer, say so.

        [finance/travel_and_expenses.pdf, page 1]
        Travel and Expenses > Spending limits
        Item: Hotel; Limit: 400 yuan a night; Expense code: EX-110

        [finance/travel_and_expenses.pdf, page 1]
        Travel and Expenses > Spending limits
        The limits are the same in every city and country, and include tax.

        [finance/travel_and_expenses.pdf, page 1]
        Travel and Expenses > Spending limits
        Item: Laundry; Limit: 60 yuan a week; Expense code: EX-140
    - role: user
      content: What is the hotel limit, and what is the password length?
    temperature: 0.0
  reply:
    text: The hotel limit is 400 yuan a night, and the password length is not mentioned in the provided
      passages.
    usage:
      input: 209
      output: 23
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
