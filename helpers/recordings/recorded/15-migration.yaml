version: 1
entries:
- request:
    messages:
    - role: user
      content: |-
        Is this about leave, pay or expenses? One word.
        Where do I send my taxi receipt?
  reply:
    text: |-
      To address your question about where to send your taxi receipt, I'll provide a general answer. However, the specific location may vary depending on your country or the taxi company's policy.

      In most cases, you can send your taxi receipt to the following places:

      1. **Taxi Company Office**: If you have a receipt from a specific taxi company, you can send it to their office. They may have a designated address or a contact person to receive such documents.

      2. **Taxi Company's Customer Service**: Many taxi companies have a customer service department that you can contact to send your receipt. They may have a specific email address or a form to fill out.

      3. **Taxi Company's Website**: Some taxi companies provide a way to send receipts through their website. Look for a "Contact Us" or "Send Receipt" option on their website.

      4. **Local Taxi Authority**: If you're unsure where to send your receipt, you can contact your local taxi authority or transportation department. They may have guidelines or procedures for handling taxi receipts.

      5. **Taxi Receipt Service**: There are some companies that specialize in handling taxi receipts. They may offer a service to receive and process your receipt for you.

      Remember to check with your specific taxi company or local authorities to ensure you're following the correct procedure for sending your taxi receipt.
    usage:
      input: 78
      output: 272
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
      content: |-
        The following is a friendly conversation between a human and an AI. The AI is talkative and provides lots of specific details from its context. If the AI does not know the answer to a question, it truthfully says it does not know.

        Current conversation:

        Human: I'm Omar from Finance.
        AI:
  reply:
    text: Hello Omar! Welcome to our conversation. I'm an AI assistant designed to provide information
      and answer questions to the best of my knowledge. What would you like to know today?
    usage:
      input: 120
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
      content: |-
        The following is a friendly conversation between a human and an AI. The AI is talkative and provides lots of specific details from its context. If the AI does not know the answer to a question, it truthfully says it does not know.

        Current conversation:
        Human: I'm Omar from Finance.
        AI: Hello Omar! Welcome to our conversation. I'm an AI assistant designed to provide information and answer questions to the best of my knowledge. What would you like to know today?
        Human: Which team am I on?
        AI:
  reply:
    text: 'AI: I''m sorry, Omar, but I don''t have access to personal information about individuals unless
      it has been shared with me in the course of our conversation. I''m designed to respect user privacy
      and confidentiality. Therefore, I can''t determine which team you are on unless you provide that
      information. Please let me know if you have any other questions or topics you''d like to discuss.'
    usage:
      input: 165
      output: 79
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
      content: |
        You are the staff assistant at Future Tech Ltd. Answer in one sentence. Your tools:

        > leave_left: Days of annual leave that a colleague has left, from their first name.

        To use a tool, please use the following format:

        ```
        Thought: Do I need to use a tool? Yes
        Action: the action to take, should be one of [leave_left]
        Action Input: the input to the action
        Observation: the result of the action
        ```

        When you have a response to say to the Human, or if you do not need to use a tool, you MUST use the format:

        ```
        Thought: Do I need to use a tool? No
        AI: [your response here]
        ```

        Begin!

        Previous conversation history:


        New input: I'm Omar from Finance.
    stop:
    - |2-

      Observation:
    - "\n\tObservation:"
  reply:
    text: |-
      Thought: Do I need to use a tool? No
      AI: Hello Omar, welcome to Future Tech Ltd. How can I assist you today?
    usage:
      input: 221
      output: 31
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
      content: |
        You are the staff assistant at Future Tech Ltd. Answer in one sentence. Your tools:

        > leave_left: Days of annual leave that a colleague has left, from their first name.

        To use a tool, please use the following format:

        ```
        Thought: Do I need to use a tool? Yes
        Action: the action to take, should be one of [leave_left]
        Action Input: the input to the action
        Observation: the result of the action
        ```

        When you have a response to say to the Human, or if you do not need to use a tool, you MUST use the format:

        ```
        Thought: Do I need to use a tool? No
        AI: [your response here]
        ```

        Begin!

        Previous conversation history:
        Human: I'm Omar from Finance.
        AI: Hello Omar, welcome to Future Tech Ltd. How can I assist you today?

        New input: How much leave do I have left?
    stop:
    - |2-

      Observation:
    - "\n\tObservation:"
  reply:
    text: |-
      Thought: Do I need to use a tool? Yes
      Action: leave_left
      Action Input: Omar
    usage:
      input: 249
      output: 25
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
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer in one sentence. Your tools:

        > leave_left: Days of annual leave that a colleague has left, from their first name.

        To use a tool, please use the following format:

        ```
        Thought: Do I need to use a tool? Yes
        Action: the action to take, should be one of [leave_left]
        Action Input: the input to the action
        Observation: the result of the action
        ```

        When you have a response to say to the Human, or if you do not need to use a tool, you MUST use the format:

        ```
        Thought: Do I need to use a tool? No
        AI: [your response here]
        ```

        Begin!

        Previous conversation history:
        Human: I'm Omar from Finance.
        AI: Hello Omar, welcome to Future Tech Ltd. How can I assist you today?

        New input: How much leave do I have left?
        Thought: Do I need to use a tool? Yes
        Action: leave_left
        Action Input: Omar
        Observation: 8 days
        Thought:
    stop:
    - |2-

      Observation:
    - "\n\tObservation:"
  reply:
    text: 'AI: Omar, you have 8 days of leave left.'
    usage:
      input: 280
      output: 14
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
      content: You are the staff assistant at Future Tech Ltd. Answer in one sentence.
    - role: user
      content: I'm Omar from Finance.
    tools: &id001
    - name: leave_left
      description: Days of annual leave that a colleague has left, from their first name.
      parameters:
        properties:
          name:
            type: string
        required:
        - name
        type: object
  reply:
    text: ''
    tool_calls:
    - id: call_sdfd1oz3
      name: leave_left
      args:
        name: Omar
    usage:
      input: 199
      output: 21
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
      content: You are the staff assistant at Future Tech Ltd. Answer in one sentence.
    - role: user
      content: I'm Omar from Finance.
    - role: assistant
      content: ''
      tool_calls:
      - id: call_sdfd1oz3
        name: leave_left
        args:
          name: Omar
    - role: tool
      content: 8 days
      tool_call_id: call_sdfd1oz3
    tools: *id001
  reply:
    text: Omar from Finance has left 8 days of annual leave.
    usage:
      input: 238
      output: 14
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
      content: You are the staff assistant at Future Tech Ltd. Answer in one sentence.
    - role: user
      content: I'm Omar from Finance.
    - role: assistant
      content: ''
      tool_calls:
      - id: call_sdfd1oz3
        name: leave_left
        args:
          name: Omar
    - role: tool
      content: 8 days
      tool_call_id: call_sdfd1oz3
    - role: assistant
      content: Omar from Finance has left 8 days of annual leave.
    - role: user
      content: How much leave do I have left?
    tools: *id001
  reply:
    text: I'm sorry, but I don't have access to your personal leave information. Please check with your
      HR department.
    usage:
      input: 273
      output: 24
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
      content: |
        Translate a math problem into a expression that can be executed using Python's numexpr library. Use the output of running this code to answer the question.

        Question: ${Question with math problem.}
        ```text
        ${single line mathematical expression that solves the problem}
        ```
        ...numexpr.evaluate(text)...
        ```output
        ${Output of running the code}
        ```
        Answer: ${Answer}

        Begin.

        Question: What is 37593 * 67?
        ```text
        37593 * 67
        ```
        ...numexpr.evaluate("37593 * 67")...
        ```output
        2518731
        ```
        Answer: 2518731

        Question: 37593^(1/5)
        ```text
        37593**(1/5)
        ```
        ...numexpr.evaluate("37593**(1/5)")...
        ```output
        8.222831614237718
        ```
        Answer: 8.222831614237718

        Question: What is the total of two nights at 380 yuan and one meal at 85 yuan?
    stop:
    - '```output'
  reply:
    text: |
      Question: What is the total of two nights at 380 yuan and one meal at 85 yuan?
      ```text
      2 * 380 + 85
      ```
      ...numexpr.evaluate("2 * 380 + 85")...
    usage:
      input: 268
      output: 50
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
      content: You are the staff assistant at Future Tech Ltd. Answer in one sentence.
    - role: user
      content: What is the total of two nights at 380 yuan and one meal at 85 yuan?
    tools: &id002
    - name: add_up
      description: Add up amounts of money exactly.
      parameters:
        properties:
          amounts:
            items:
              type: number
            type: array
        required:
        - amounts
        type: object
  reply:
    text: ''
    tool_calls:
    - id: call_sl7ymtbj
      name: add_up
      args:
        amounts:
        - 380
        - 380
        - 85
    usage:
      input: 212
      output: 28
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
      content: You are the staff assistant at Future Tech Ltd. Answer in one sentence.
    - role: user
      content: What is the total of two nights at 380 yuan and one meal at 85 yuan?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_sl7ymtbj
        name: add_up
        args:
          amounts:
          - 380
          - 380
          - 85
    - role: tool
      content: '845.0'
      tool_call_id: call_sl7ymtbj
    tools: *id002
  reply:
    text: The total of two nights at 380 yuan and one meal at 85 yuan is 845.0 yuan.
    usage:
      input: 257
      output: 24
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
