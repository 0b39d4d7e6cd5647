version: 1
entries:
- request:
    messages:
    - role: user
      content: |-
        Is this about leave, pay or expenses? One word.
        Where do I send my taxi receipt?
  reply:
    text: expenses
  origin: authored
- request:
    messages:
    - role: user
      content: |-
        The following is a friendly conversation between a human and an AI. The AI is talkative and provides lots of specific details from its context. If the AI does not know the answer to a question, it truthfully says it does not know.

        Current conversation:

        Human: I'm Omar from Finance.
        AI:
  reply:
    text: Hello, Omar, it's lovely to meet you! Finance must keep you busy, with budgets, payroll and
      all those receipts. What can I do for you today?
  origin: authored
- request:
    messages:
    - role: user
      content: |-
        The following is a friendly conversation between a human and an AI. The AI is talkative and provides lots of specific details from its context. If the AI does not know the answer to a question, it truthfully says it does not know.

        Current conversation:
        Human: I'm Omar from Finance.
        AI: Hello, Omar, it's lovely to meet you! Finance must keep you busy, with budgets, payroll and all those receipts. What can I do for you today?
        Human: Which team am I on?
        AI:
  reply:
    text: You're on the Finance team, Omar! You told me so just a moment ago. I don't know which part
      of Finance you work in, though, and I'd love to hear about it.
  origin: authored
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
      AI: Hello, Omar, how can I help you today?
  origin: authored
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
        AI: Hello, Omar, how can I help you today?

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
  origin: authored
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
        AI: Hello, Omar, how can I help you today?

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
    text: |-
      Do I need to use a tool? No
      AI: You have 8 days of annual leave left, Omar.
  origin: authored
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
    text: Hello, Omar, how can I help you today?
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer in one sentence.
    - role: user
      content: I'm Omar from Finance.
    - role: assistant
      content: Hello, Omar, how can I help you today?
    - role: user
      content: How much leave do I have left?
    tools: *id001
  reply:
    tool_calls:
    - id: call_503205_1
      name: leave_left
      args:
        name: Omar
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer in one sentence.
    - role: user
      content: I'm Omar from Finance.
    - role: assistant
      content: Hello, Omar, how can I help you today?
    - role: user
      content: How much leave do I have left?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_503205_1
        name: leave_left
        args:
          name: Omar
    - role: tool
      content: 8 days
      tool_call_id: call_503205_1
    tools: *id001
  reply:
    text: You have 8 days of annual leave left, Omar.
  origin: authored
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
      ```text
      2 * 380 + 85
      ```
      ...numexpr.evaluate("2 * 380 + 85")...
  origin: authored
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
    tool_calls:
    - id: call_400ba7_1
      name: add_up
      args:
        amounts:
        - 380
        - 380
        - 85
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer in one sentence.
    - role: user
      content: What is the total of two nights at 380 yuan and one meal at 85 yuan?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_400ba7_1
        name: add_up
        args:
          amounts:
          - 380
          - 380
          - 85
    - role: tool
      content: '845.0'
      tool_call_id: call_400ba7_1
    tools: *id002
  reply:
    text: The total is 845 yuan.
  origin: authored
