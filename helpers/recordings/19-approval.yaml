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
    tool_calls:
    - id: call_1f09d7_1
      name: repay_claim
      args:
        claim: C-101
        amount: 900
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Finance reviews payments. Be brief.
    - role: user
      content: 'Please repay my claim C-101: 900 yuan for two hotel nights.'
    - role: assistant
      content: ''
      tool_calls:
      - id: call_1f09d7_1
        name: repay_claim
        args:
          claim: C-101
          amount: 900
    - role: tool
      content: Paid 900 yuan for C-101.
      tool_call_id: call_1f09d7_1
    tools: *id001
  reply:
    text: 'Your claim C-101 has been repaid: 900 yuan.'
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Finance reviews payments. Be brief.
    - role: user
      content: 'Please repay my claim C-101: 900 yuan for two hotel nights.'
    - role: assistant
      content: ''
      tool_calls:
      - id: call_1f09d7_1
        name: repay_claim
        args:
          claim: C-101
          amount: 900
    - role: tool
      content: |-
        Note: a human reviewer replaced this tool call before it ran. The call recorded in your message is the one you produced, not the one that executed. This was intentional and authorized. Do not re-issue your original call. Executed instead: repay_claim with arguments {"claim": "C-101", "amount": 800}.

        Tool response:
        Paid 800 yuan for C-101.
      tool_call_id: call_1f09d7_1
    tools: *id001
  reply:
    text: Finance changed the amount of C-101 from 900 to 800 yuan, and that has been paid.
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Finance reviews payments. Be brief.
    - role: user
      content: 'Please repay my claim C-101: 900 yuan for two hotel nights.'
    - role: assistant
      content: ''
      tool_calls:
      - id: call_1f09d7_1
        name: repay_claim
        args:
          claim: C-101
          amount: 900
    - role: tool
      content: 'User rejected the tool call for `repay_claim` with reason: The receipt is missing.'
      tool_call_id: call_1f09d7_1
    tools: *id001
  reply:
    text: Finance rejected C-101 because the receipt is missing, so nothing was paid. Please hand it in
      and ask again.
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Finance reviews payments. Be brief.
    - role: user
      content: 'Please repay my claim C-101: 900 yuan for two hotel nights.'
    - role: assistant
      content: ''
      tool_calls:
      - id: call_1f09d7_1
        name: repay_claim
        args:
          claim: C-101
          amount: 900
    - role: tool
      content: |-
        Note: a human reviewer replaced this tool call before it ran. The call recorded in your message is the one you produced, not the one that executed. This was intentional and authorized. Do not re-issue your original call. Executed instead: repay_claim with arguments {"claim": "C-101", "amount": 800}.

        Tool response:
        Not paid: C-101 was already repaid, with 900 yuan.
      tool_call_id: call_1f09d7_1
    tools: *id001
  reply:
    text: Finance changed C-101 to 800 yuan, but it had already been repaid with 900 yuan, so nothing
      more was paid.
  origin: authored
  kept: true
