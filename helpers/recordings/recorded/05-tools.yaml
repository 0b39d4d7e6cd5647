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
