version: 1
entries:
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Finance reviews payments. Be brief.
    - role: user
      content: 'Please repay my claim C-101: 900 yuan for two hotel nights.'
    tools: &id001
    - name: repay_claim
      description: Repay an expense claim, given its number and the amount in yuan.
      parameters:
        properties:
          claim:
            type: string
          amount:
            type: integer
        required:
        - claim
        - amount
        type: object
  reply:
    text: ''
    tool_calls:
    - id: call_a1phmp65
      name: repay_claim
      args:
        claim: C-101
        amount: 900
    usage:
      input: 220
      output: 29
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
      content: You are the staff assistant at Future Tech Ltd. Finance reviews payments. Be brief.
    - role: user
      content: 'Please repay my claim C-101: 900 yuan for two hotel nights.'
    - role: assistant
      content: ''
      tool_calls:
      - id: call_a1phmp65
        name: repay_claim
        args:
          claim: C-101
          amount: 900
    - role: tool
      content: Paid 900 yuan for C-101.
      tool_call_id: call_a1phmp65
    tools: *id001
  reply:
    text: The expense claim C-101 has been repaid with 900 yuan.
    usage:
      input: 271
      output: 16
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
      content: You are the staff assistant at Future Tech Ltd. Finance reviews payments. Be brief.
    - role: user
      content: 'Please repay my claim C-101: 900 yuan for two hotel nights.'
    - role: assistant
      content: ''
      tool_calls:
      - id: call_a1phmp65
        name: repay_claim
        args:
          claim: C-101
          amount: 900
    - role: tool
      content: |-
        Note: a human reviewer replaced this tool call before it ran. The call recorded in your message is the one you produced, not the one that executed. This was intentional and authorized. Do not re-issue your original call. Executed instead: repay_claim with arguments {"claim": "C-101", "amount": 800}.

        Tool response:
        Paid 800 yuan for C-101.
      tool_call_id: call_a1phmp65
    tools: *id001
  reply:
    text: The expense claim C-101 has been repaid with 800 yuan.
    usage:
      input: 342
      output: 16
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
      content: You are the staff assistant at Future Tech Ltd. Finance reviews payments. Be brief.
    - role: user
      content: 'Please repay my claim C-101: 900 yuan for two hotel nights.'
    - role: assistant
      content: ''
      tool_calls:
      - id: call_a1phmp65
        name: repay_claim
        args:
          claim: C-101
          amount: 900
    - role: tool
      content: 'User rejected the tool call for `repay_claim` with reason: The receipt is missing.'
      tool_call_id: call_a1phmp65
    tools: *id001
  reply:
    text: The tool call to repay the claim C-101 has been rejected because the receipt is missing. Please
      provide the receipt to proceed with the repayment.
    usage:
      input: 281
      output: 30
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
