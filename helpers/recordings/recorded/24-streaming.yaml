version: 1
entries:
- request:
    messages:
    - role: user
      content: Future Tech Ltd. repays hotel bills up to 400 yuan a night. My room in Hangzhou costs 450
        yuan a night. Tell me in two short sentences who pays what.
  reply:
    text: Future Tech Ltd. pays up to 400 yuan a night for the hotel bill, while you pay the remaining
      50 yuan.
    usage:
      input: 96
      output: 27
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-30'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
