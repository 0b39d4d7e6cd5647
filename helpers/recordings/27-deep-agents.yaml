version: 1
entries:
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Use task to look up each rule in the handbook. Then write your answer to /note.md.


        Start with write_todos, and keep the list up to date.


        ## Skills System

        You have access to a skills library that provides specialized capabilities and domain knowledge.

        **Skills Skills**: `/skills/` (higher priority)

        Sources labeled "Deepagents" are specific to this agent tool; sources labeled "Agents" are shared across all agent tools on this machine.

        **Available Skills:**

        - **staff-note**: How to write a note that answers a colleague's question.
          -> Read `/skills/staff-note/SKILL.md` for full instructions

        **How to Use Skills (Progressive Disclosure):**

        Skills follow a **progressive disclosure** pattern - you see their name and description above, but only read full instructions when needed:

        1. **Recognize when a skill applies**: Check if the user's task matches a skill's description
        2. **Read the skill's full instructions**: Use `read_file` on the path shown in the skill list above.
            Pass `limit=1000` since the default of 100 lines is too small for most skill files.
        3. **Follow the skill's instructions**: SKILL.md contains step-by-step workflows, best practices, and examples
        4. **Access supporting files**: Skills may include helper scripts, configs, or reference docs - use absolute paths

        **When to Use Skills:**

        - User's request matches a skill's domain (e.g., "research X" -> web-research skill)
        - You need specialized knowledge or structured workflows
        - A skill provides proven patterns for complex tasks

        **Executing Skill Scripts:**
        Skills may contain Python scripts or other executable files. Always use absolute paths from the skill list.

        **Example Workflow:**

        User: "Can you research the latest developments in quantum computing?"

        1. Check available skills -> See "web-research" skill with its path
        2. Read the full skill file: `read_file(file_path="...", limit=1000)`
        3. Follow the skill's research workflow (search -> organize -> synthesize)
        4. Use any helper scripts with absolute paths

        Remember: Skills make you more capable and consistent. When in doubt, check if a skill exists for the task!
    - role: user
      content: I want to spend 15 working days in Chengdu. How many may I work, and who approves the leave?
    tools: &id001
    - name: ls
      description: |-
        Lists all files in a directory.

        This is useful for exploring the filesystem and finding the right file to read or edit.
        You should almost ALWAYS use this tool before using the read_file or edit_file tools.
      parameters:
        properties:
          path:
            description: Absolute path to the directory to list. Must be absolute, not relative.
            type: string
        required:
        - path
        type: object
    - name: read_file
      description: |-
        Reads a file from the filesystem. Assume any path the user provides is valid; reading a missing file returns an error.

        Usage:
        - By default, it reads up to 100 lines starting from the beginning of the file. Use `offset`/`limit` to page through large files instead of reading them whole.
        - A status header, `@@ field | field | ... @@`, sits above the file content, and every line after it is verbatim file content. When content is truncated, there may be an explanation before the header. Never include the header when editing.
        - Speculatively batch multiple `read_file` calls in one response when several files may be useful.
        - An empty file returns a system-reminder warning in place of contents.
        - Large tool results may be offloaded to a file; the tool message gives the path. Read that path here, paging with `offset`/`limit`.
        - Images (`.png`, `.jpg`, etc.), audio, video, and PDFs return multimodal content blocks (https://docs.langchain.com/oss/python/langchain/messages#multimodal).
        - For images and PDFs, pagination via `offset`/`limit` is text-only - supply `file_path` only
        - Always read a file before editing it.
      parameters:
        properties:
          file_path:
            description: Absolute path to the file to read. Must be absolute, not relative.
            type: string
          offset:
            default: 0
            description: Line number to start reading from (0-indexed). Use for pagination of large files.
            type: integer
          limit:
            default: 100
            description: Maximum number of lines to read. Use for pagination of large files.
            type: integer
        required:
        - file_path
        type: object
    - name: write_file
      description: |-
        Writes content to a file. Creates the file if it does not exist; replaces it entirely if it does.

        Usage:
        - Use this tool when you intend to create a new file or replace the whole file. You do not need to read the file first.
        - Prefer to edit existing files (with the edit_file tool) over creating new ones when possible.
      parameters:
        properties:
          file_path:
            description: Absolute path where the file should be written. Must be absolute, not relative.
            type: string
          content:
            description: The text content to write to the file. This parameter is required.
            type: string
        required:
        - file_path
        - content
        type: object
    - name: edit_file
      description: |-
        Performs exact string replacements in files.

        Usage:
        - You must read the file before editing; this tool errors otherwise.
        - Preserve the exact source indentation from the read output, and never include the read status header in old_string or new_string.
        - Prefer editing an existing file over creating a new one.
        - Only use emojis if the user explicitly requests it.
      parameters:
        properties:
          file_path:
            description: Absolute path to the file to edit. Must be absolute, not relative.
            type: string
          old_string:
            description: The exact text to find and replace. Must be unique in the file unless replace_all
              is True.
            type: string
          new_string:
            description: The text to replace old_string with. Must be different from old_string.
            type: string
          replace_all:
            default: false
            description: If True, replace all occurrences of old_string. If False (default), old_string
              must be unique.
            type: boolean
        required:
        - file_path
        - old_string
        - new_string
        type: object
    - name: delete
      description: |-
        Deletes a file or directory from the filesystem.

        Usage:
        - Permanently removes the file or directory at the given absolute path.
        - Deleting a directory removes it and everything inside it, recursively. Prefer
          deleting a directory in one call over deleting each file individually.
        - This cannot be undone, so only delete paths you are sure are no longer needed.
      parameters:
        properties:
          file_path:
            description: Absolute path to the file to delete. Must be absolute, not relative.
            type: string
        required:
        - file_path
        type: object
    - name: glob
      description: |-
        Find files matching a glob pattern, returning absolute paths.

        Supports `*` (any characters within a path segment), `**` (any directories), `?` (single character), `[abc]` (one character from a set), and `{a,b}` (alternatives), e.g. `*.py`, `src/**/*.py`, `*.{yml,yaml}`.

        A pattern without `/` matches the file name at any depth under the search root (`*.py` matches `src/app/main.py`). A pattern containing `/` matches the search-root-relative path (`src/**/*.py`). A leading `/` anchors to the search root (`/*.py` matches only top-level Python files).

        Leading-dot names are only matched when the pattern segment itself starts with `.` (use `.env`, or `.github/**/*.yml`). Because `**` will not descend into dot-directories, the bare form `*.yml` is *broader* than `**/*.yml` and is usually what you want.
      parameters:
        properties:
          pattern:
            description: Glob pattern to match files (e.g., '*.py', '**/*.py', '/subdir/**/*.md'). A pattern
              without '/' matches the file name at any depth; a pattern containing '/' matches the search-root-relative
              path; a leading '/' anchors to the search root ('/*.py' matches only top-level files). Leading-dot
              names are excluded unless the pattern segment starts with '.', so prefer the bare form '*.py'
              over '**/*.py' -- '**' will not descend into dot-directories like '.github'.
            type: string
          path:
            anyOf:
            - type: string
            - type: 'null'
            default: null
            description: Base directory to search from. Defaults to the backend's default root.
        required:
        - pattern
        type: object
    - name: grep
      description: |-
        Search for a LITERAL text pattern across files (NOT regex).

        The pattern is matched verbatim: regex metacharacters are ordinary characters, not operators. To match any of several strings, run a separate grep for each; `grep(pattern="foo|bar")` searches for the literal text "foo|bar", and `.*` or `\.` match those characters literally.

        Returns matching files or content per `output_mode`. Offloaded large tool results live under the artifacts root (`/large_tool_results/` by default); grep that directory to search them when you do not know the exact path.
      parameters:
        properties:
          pattern:
            description: Text pattern to search for (literal string, not regex).
            type: string
          path:
            anyOf:
            - type: string
            - type: 'null'
            default: null
            description: Directory to search in. Defaults to current working directory.
          glob:
            anyOf:
            - type: string
            - type: 'null'
            default: null
            description: Glob pattern (NOT regex) limiting which files are searched (e.g. '*.py', '*.ts').
              A pattern without '/' matches the file name at any depth; a pattern containing '/' matches
              the search-root-relative path (e.g. 'src/**/*.py'). This is an in-tool file filter, not
              a call to the separate glob tool. Brace expansion (e.g. '*.{ts,tsx}') is not supported on
              all backends; run a separate search per extension for reliable results.
          output_mode:
            default: files_with_matches
            description: 'Shape of the returned text. ''files_with_matches'' (default): newline-separated
              matching file paths. ''content'': matching lines grouped by file under a ''<path>:'' header,
              each line indented and formatted ''<line_number>: <line text>'' (only the matched line,
              no surrounding context). ''count'': one ''<path>: <match_count>'' line per file.'
            enum:
            - files_with_matches
            - content
            - count
            type: string
          max_count:
            anyOf:
            - exclusiveMinimum: 0
              type: integer
            - type: 'null'
            default: null
            description: Optional cap on the total number of matches returned across all files. Leave
              unset to use the configured default. When the cap is hit, results are truncated and a note
              says so; narrow the pattern or path to see the rest.
        required:
        - pattern
        type: object
    - name: task
      description: |-
        Launch an ephemeral subagent to handle a complex, multi-step task.

        Available agent types and the tools they have access to:
        - general-purpose: Answers one question from the handbook.

        Specify subagent_type to select the agent. Usage notes:
        - Launch multiple agents concurrently when their tasks are independent, using a single message with multiple tool calls.
        - Each invocation is stateless by default: the agent sees only the prompt you give it and returns a single final report. Put full detail in the prompt and state exactly what it should return — unless an agent type below says it inherits your conversation instead.
        - The agent's report is not shown to the user; relay a summary yourself.
        - Tell the agent whether to create content, analyze, or only research, since it can't necessarily see the user's intent unless it inherits your conversation, as noted per agent type below.
        - If an agent's description says to use it proactively, do so without waiting to be asked.
        - When only general-purpose is available, use it for any complex, context-heavy task; it has the same capabilities as the main agent.
      parameters:
        properties:
          description:
            description: A detailed description of the task for the subagent to perform autonomously.
              Include all necessary context and specify the expected output format.
            type: string
          subagent_type:
            description: The type of subagent to use. Must be one of the available agent types listed
              in the tool description.
            type: string
        required:
        - description
        - subagent_type
        type: object
    - name: write_todos
      description: Replace your to-do list.
      parameters:
        properties:
          todos:
            items:
              description: A single todo item with content and status.
              properties:
                content:
                  type: string
                status:
                  enum:
                  - pending
                  - in_progress
                  - completed
                  type: string
              required:
              - content
              - status
              type: object
            type: array
        required:
        - todos
        type: object
  reply:
    tool_calls:
    - id: call_e3b1e5_1
      name: write_todos
      args:
        todos:
        - content: Look up the rules
          status: in_progress
        - content: Write the note
          status: pending
    - id: call_e3b1e5_2
      name: read_file
      args:
        file_path: /skills/staff-note/SKILL.md
        limit: 1000
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Use task to look up each rule in the handbook. Then write your answer to /note.md.


        Start with write_todos, and keep the list up to date.


        ## Skills System

        You have access to a skills library that provides specialized capabilities and domain knowledge.

        **Skills Skills**: `/skills/` (higher priority)

        Sources labeled "Deepagents" are specific to this agent tool; sources labeled "Agents" are shared across all agent tools on this machine.

        **Available Skills:**

        - **staff-note**: How to write a note that answers a colleague's question.
          -> Read `/skills/staff-note/SKILL.md` for full instructions

        **How to Use Skills (Progressive Disclosure):**

        Skills follow a **progressive disclosure** pattern - you see their name and description above, but only read full instructions when needed:

        1. **Recognize when a skill applies**: Check if the user's task matches a skill's description
        2. **Read the skill's full instructions**: Use `read_file` on the path shown in the skill list above.
            Pass `limit=1000` since the default of 100 lines is too small for most skill files.
        3. **Follow the skill's instructions**: SKILL.md contains step-by-step workflows, best practices, and examples
        4. **Access supporting files**: Skills may include helper scripts, configs, or reference docs - use absolute paths

        **When to Use Skills:**

        - User's request matches a skill's domain (e.g., "research X" -> web-research skill)
        - You need specialized knowledge or structured workflows
        - A skill provides proven patterns for complex tasks

        **Executing Skill Scripts:**
        Skills may contain Python scripts or other executable files. Always use absolute paths from the skill list.

        **Example Workflow:**

        User: "Can you research the latest developments in quantum computing?"

        1. Check available skills -> See "web-research" skill with its path
        2. Read the full skill file: `read_file(file_path="...", limit=1000)`
        3. Follow the skill's research workflow (search -> organize -> synthesize)
        4. Use any helper scripts with absolute paths

        Remember: Skills make you more capable and consistent. When in doubt, check if a skill exists for the task!
    - role: user
      content: I want to spend 15 working days in Chengdu. How many may I work, and who approves the leave?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_e3b1e5_1
        name: write_todos
        args:
          todos:
          - content: Look up the rules
            status: in_progress
          - content: Write the note
            status: pending
      - id: call_e3b1e5_2
        name: read_file
        args:
          file_path: /skills/staff-note/SKILL.md
          limit: 1000
    - role: tool
      content: 'Updated todo list to [{''content'': ''Look up the rules'', ''status'': ''in_progress''},
        {''content'': ''Write the note'', ''status'': ''pending''}]'
      tool_call_id: call_e3b1e5_1
    - role: tool
      content: |-
        @@ lines 1-6 of 6 @@
        ---
        name: staff-note
        description: How to write a note that answers a colleague's question.
        ---
        Give the answer in the first line. Then list each rule, with its file in brackets.
        End with what the colleague must do. Use at most 100 words.
      tool_call_id: call_e3b1e5_2
    tools: *id001
  reply:
    tool_calls:
    - id: call_77b774_1
      name: task
      args:
        subagent_type: general-purpose
        description: For how many days may an employee work from another city in China?
    - id: call_77b774_2
      name: task
      args:
        subagent_type: general-purpose
        description: Who approves annual leave, and how is it requested?
  origin: authored
- request:
    messages:
    - role: system
      content: Answer from the files under /handbook/. Be brief, and name the file.
    - role: user
      content: For how many days may an employee work from another city in China?
    tools: &id002
    - name: ls
      description: |-
        Lists all files in a directory.

        This is useful for exploring the filesystem and finding the right file to read or edit.
        You should almost ALWAYS use this tool before using the read_file or edit_file tools.
      parameters:
        properties:
          path:
            description: Absolute path to the directory to list. Must be absolute, not relative.
            type: string
        required:
        - path
        type: object
    - name: read_file
      description: |-
        Reads a file from the filesystem. Assume any path the user provides is valid; reading a missing file returns an error.

        Usage:
        - By default, it reads up to 100 lines starting from the beginning of the file. Use `offset`/`limit` to page through large files instead of reading them whole.
        - A status header, `@@ field | field | ... @@`, sits above the file content, and every line after it is verbatim file content. When content is truncated, there may be an explanation before the header. Never include the header when editing.
        - Speculatively batch multiple `read_file` calls in one response when several files may be useful.
        - An empty file returns a system-reminder warning in place of contents.
        - Large tool results may be offloaded to a file; the tool message gives the path. Read that path here, paging with `offset`/`limit`.
        - Images (`.png`, `.jpg`, etc.), audio, video, and PDFs return multimodal content blocks (https://docs.langchain.com/oss/python/langchain/messages#multimodal).
        - For images and PDFs, pagination via `offset`/`limit` is text-only - supply `file_path` only
        - Always read a file before editing it.
      parameters:
        properties:
          file_path:
            description: Absolute path to the file to read. Must be absolute, not relative.
            type: string
          offset:
            default: 0
            description: Line number to start reading from (0-indexed). Use for pagination of large files.
            type: integer
          limit:
            default: 100
            description: Maximum number of lines to read. Use for pagination of large files.
            type: integer
        required:
        - file_path
        type: object
    - name: write_file
      description: |-
        Writes content to a file. Creates the file if it does not exist; replaces it entirely if it does.

        Usage:
        - Use this tool when you intend to create a new file or replace the whole file. You do not need to read the file first.
        - Prefer to edit existing files (with the edit_file tool) over creating new ones when possible.
      parameters:
        properties:
          file_path:
            description: Absolute path where the file should be written. Must be absolute, not relative.
            type: string
          content:
            description: The text content to write to the file. This parameter is required.
            type: string
        required:
        - file_path
        - content
        type: object
    - name: edit_file
      description: |-
        Performs exact string replacements in files.

        Usage:
        - You must read the file before editing; this tool errors otherwise.
        - Preserve the exact source indentation from the read output, and never include the read status header in old_string or new_string.
        - Prefer editing an existing file over creating a new one.
        - Only use emojis if the user explicitly requests it.
      parameters:
        properties:
          file_path:
            description: Absolute path to the file to edit. Must be absolute, not relative.
            type: string
          old_string:
            description: The exact text to find and replace. Must be unique in the file unless replace_all
              is True.
            type: string
          new_string:
            description: The text to replace old_string with. Must be different from old_string.
            type: string
          replace_all:
            default: false
            description: If True, replace all occurrences of old_string. If False (default), old_string
              must be unique.
            type: boolean
        required:
        - file_path
        - old_string
        - new_string
        type: object
    - name: delete
      description: |-
        Deletes a file or directory from the filesystem.

        Usage:
        - Permanently removes the file or directory at the given absolute path.
        - Deleting a directory removes it and everything inside it, recursively. Prefer
          deleting a directory in one call over deleting each file individually.
        - This cannot be undone, so only delete paths you are sure are no longer needed.
      parameters:
        properties:
          file_path:
            description: Absolute path to the file to delete. Must be absolute, not relative.
            type: string
        required:
        - file_path
        type: object
    - name: glob
      description: |-
        Find files matching a glob pattern, returning absolute paths.

        Supports `*` (any characters within a path segment), `**` (any directories), `?` (single character), `[abc]` (one character from a set), and `{a,b}` (alternatives), e.g. `*.py`, `src/**/*.py`, `*.{yml,yaml}`.

        A pattern without `/` matches the file name at any depth under the search root (`*.py` matches `src/app/main.py`). A pattern containing `/` matches the search-root-relative path (`src/**/*.py`). A leading `/` anchors to the search root (`/*.py` matches only top-level Python files).

        Leading-dot names are only matched when the pattern segment itself starts with `.` (use `.env`, or `.github/**/*.yml`). Because `**` will not descend into dot-directories, the bare form `*.yml` is *broader* than `**/*.yml` and is usually what you want.
      parameters:
        properties:
          pattern:
            description: Glob pattern to match files (e.g., '*.py', '**/*.py', '/subdir/**/*.md'). A pattern
              without '/' matches the file name at any depth; a pattern containing '/' matches the search-root-relative
              path; a leading '/' anchors to the search root ('/*.py' matches only top-level files). Leading-dot
              names are excluded unless the pattern segment starts with '.', so prefer the bare form '*.py'
              over '**/*.py' -- '**' will not descend into dot-directories like '.github'.
            type: string
          path:
            anyOf:
            - type: string
            - type: 'null'
            default: null
            description: Base directory to search from. Defaults to the backend's default root.
        required:
        - pattern
        type: object
    - name: grep
      description: |-
        Search for a LITERAL text pattern across files (NOT regex).

        The pattern is matched verbatim: regex metacharacters are ordinary characters, not operators. To match any of several strings, run a separate grep for each; `grep(pattern="foo|bar")` searches for the literal text "foo|bar", and `.*` or `\.` match those characters literally.

        Returns matching files or content per `output_mode`. Offloaded large tool results live under the artifacts root (`/large_tool_results/` by default); grep that directory to search them when you do not know the exact path.
      parameters:
        properties:
          pattern:
            description: Text pattern to search for (literal string, not regex).
            type: string
          path:
            anyOf:
            - type: string
            - type: 'null'
            default: null
            description: Directory to search in. Defaults to current working directory.
          glob:
            anyOf:
            - type: string
            - type: 'null'
            default: null
            description: Glob pattern (NOT regex) limiting which files are searched (e.g. '*.py', '*.ts').
              A pattern without '/' matches the file name at any depth; a pattern containing '/' matches
              the search-root-relative path (e.g. 'src/**/*.py'). This is an in-tool file filter, not
              a call to the separate glob tool. Brace expansion (e.g. '*.{ts,tsx}') is not supported on
              all backends; run a separate search per extension for reliable results.
          output_mode:
            default: files_with_matches
            description: 'Shape of the returned text. ''files_with_matches'' (default): newline-separated
              matching file paths. ''content'': matching lines grouped by file under a ''<path>:'' header,
              each line indented and formatted ''<line_number>: <line text>'' (only the matched line,
              no surrounding context). ''count'': one ''<path>: <match_count>'' line per file.'
            enum:
            - files_with_matches
            - content
            - count
            type: string
          max_count:
            anyOf:
            - exclusiveMinimum: 0
              type: integer
            - type: 'null'
            default: null
            description: Optional cap on the total number of matches returned across all files. Leave
              unset to use the configured default. When the cap is hit, results are truncated and a note
              says so; narrow the pattern or path to see the rest.
        required:
        - pattern
        type: object
  reply:
    tool_calls:
    - id: call_98528e_1
      name: grep
      args:
        pattern: another city
        path: /handbook/
  origin: authored
- request:
    messages:
    - role: system
      content: Answer from the files under /handbook/. Be brief, and name the file.
    - role: user
      content: Who approves annual leave, and how is it requested?
    tools: *id002
  reply:
    tool_calls:
    - id: call_034b30_1
      name: grep
      args:
        pattern: annual leave
        path: /handbook/
  origin: authored
- request:
    messages:
    - role: system
      content: Answer from the files under /handbook/. Be brief, and name the file.
    - role: user
      content: For how many days may an employee work from another city in China?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_98528e_1
        name: grep
        args:
          pattern: another city
          path: /handbook/
    - role: tool
      content: /handbook/it/remote_work.md
      tool_call_id: call_98528e_1
    tools: *id002
  reply:
    tool_calls:
    - id: call_bd3888_1
      name: read_file
      args:
        file_path: /handbook/it/remote_work.md
  origin: authored
- request:
    messages:
    - role: system
      content: Answer from the files under /handbook/. Be brief, and name the file.
    - role: user
      content: Who approves annual leave, and how is it requested?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_034b30_1
        name: grep
        args:
          pattern: annual leave
          path: /handbook/
    - role: tool
      content: /handbook/hr/leave.md
      tool_call_id: call_034b30_1
    tools: *id002
  reply:
    tool_calls:
    - id: call_a4def5_1
      name: read_file
      args:
        file_path: /handbook/hr/leave.md
  origin: authored
- request:
    messages:
    - role: system
      content: Answer from the files under /handbook/. Be brief, and name the file.
    - role: user
      content: For how many days may an employee work from another city in China?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_98528e_1
        name: grep
        args:
          pattern: another city
          path: /handbook/
    - role: tool
      content: /handbook/it/remote_work.md
      tool_call_id: call_98528e_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_bd3888_1
        name: read_file
        args:
          file_path: /handbook/it/remote_work.md
    - role: tool
      content: |-
        @@ lines 1-43 of 43 @@
        # Remote Work

        Future Tech Ltd. lets staff do part of their work away from the office.

        ## Who may apply

        Employees who have passed probation may work from home up to two days a week. Apply on form RW-3; an agreement lasts six months and can be renewed.

        Reception staff and hardware laboratory technicians are not eligible, because their duties are on site.

        ## The remote day

        Tuesday is the anchor day, when every team works in the office. Mark your remote days in the team calendar by noon on the previous Friday.

        Reply to chat messages within 30 minutes during working hours. Keep your camera on in meetings with clients.

        Remote work is no substitute for childcare: another adult must look after any child under six.

        ## Connecting

        Reach internal systems through the company VPN, BlueBridge. Your home connection must offer at least 50 Mbps.

        If a power cut or a network failure lasts over two hours, come into the office for the rest of the day.

        ## Support for a home office

        | Item | Amount | How often |
        |---|---|---|
        | Desk and chair | Up to 1,500 yuan | Once |
        | Broadband | 80 yuan | Monthly |
        | Headset | Up to 250 yuan | Every two years |

        Electricity and heating bills are not covered.

        ## Working from another place

        You may work from another city in mainland China for up to 12 working days a year, for example around the Spring Festival.

        Working remotely from abroad is not allowed, for tax reasons.

        ## Ending an agreement

        A manager may withdraw a remote work agreement with two weeks' written notice, and must give the reason.
      tool_call_id: call_bd3888_1
    tools: *id002
  reply:
    text: Up to 12 working days a year, in mainland China (/handbook/it/remote_work.md).
  origin: authored
- request:
    messages:
    - role: system
      content: Answer from the files under /handbook/. Be brief, and name the file.
    - role: user
      content: Who approves annual leave, and how is it requested?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_034b30_1
        name: grep
        args:
          pattern: annual leave
          path: /handbook/
    - role: tool
      content: /handbook/hr/leave.md
      tool_call_id: call_034b30_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_a4def5_1
        name: read_file
        args:
          file_path: /handbook/hr/leave.md
    - role: tool
      content: |-
        @@ lines 1-38 of 38 @@
        # Leave Policy

        This policy applies to all employees of Future Tech Ltd.

        ## Requesting leave

        Leave must be requested in the office system one day ahead. In an emergency, the request may be made afterwards, within two working days of your return.

        Your line manager approves up to five consecutive days. A longer absence needs the approval of the head of department.

        ## Annual leave

        Annual leave depends on length of service: 5 days after one year, 10 days after three years, and 15 days after five years. It is taken in units of half a day.

        Up to three unused days may be carried over to the next year. They lapse on 31 March.

        ## Sick leave

        Employees have eight days of fully paid sick leave a year. Further days are paid at 70 per cent of basic salary.

        For an illness of more than two days, upload a certificate from a registered hospital.

        ## Family leave

        | Type | Code | Entitlement | Evidence |
        |---|---|---|---|
        | Marriage | LV-21 | 10 days, in one block | Marriage certificate |
        | Maternity | LV-22 | 158 calendar days | Hospital letter |
        | Paternity | LV-23 | 15 calendar days | Birth certificate |
        | Bereavement | LV-24 | 3 days for a close relative | None |

        ## Other leave

        Unpaid leave is limited to 20 working days a year, and is granted only once annual leave has been used up.

        Everyone may take one paid day each year to volunteer for a registered charity.

        After seven years of service, you may apply for a sabbatical of up to three months. Your post is kept open while you are away.
      tool_call_id: call_a4def5_1
    tools: *id002
  reply:
    text: The line manager approves up to five consecutive days. A longer absence goes to the head of
      department. Request it in the office system one day ahead (/handbook/hr/leave.md).
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Use task to look up each rule in the handbook. Then write your answer to /note.md.


        Start with write_todos, and keep the list up to date.


        ## Skills System

        You have access to a skills library that provides specialized capabilities and domain knowledge.

        **Skills Skills**: `/skills/` (higher priority)

        Sources labeled "Deepagents" are specific to this agent tool; sources labeled "Agents" are shared across all agent tools on this machine.

        **Available Skills:**

        - **staff-note**: How to write a note that answers a colleague's question.
          -> Read `/skills/staff-note/SKILL.md` for full instructions

        **How to Use Skills (Progressive Disclosure):**

        Skills follow a **progressive disclosure** pattern - you see their name and description above, but only read full instructions when needed:

        1. **Recognize when a skill applies**: Check if the user's task matches a skill's description
        2. **Read the skill's full instructions**: Use `read_file` on the path shown in the skill list above.
            Pass `limit=1000` since the default of 100 lines is too small for most skill files.
        3. **Follow the skill's instructions**: SKILL.md contains step-by-step workflows, best practices, and examples
        4. **Access supporting files**: Skills may include helper scripts, configs, or reference docs - use absolute paths

        **When to Use Skills:**

        - User's request matches a skill's domain (e.g., "research X" -> web-research skill)
        - You need specialized knowledge or structured workflows
        - A skill provides proven patterns for complex tasks

        **Executing Skill Scripts:**
        Skills may contain Python scripts or other executable files. Always use absolute paths from the skill list.

        **Example Workflow:**

        User: "Can you research the latest developments in quantum computing?"

        1. Check available skills -> See "web-research" skill with its path
        2. Read the full skill file: `read_file(file_path="...", limit=1000)`
        3. Follow the skill's research workflow (search -> organize -> synthesize)
        4. Use any helper scripts with absolute paths

        Remember: Skills make you more capable and consistent. When in doubt, check if a skill exists for the task!
    - role: user
      content: I want to spend 15 working days in Chengdu. How many may I work, and who approves the leave?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_e3b1e5_1
        name: write_todos
        args:
          todos:
          - content: Look up the rules
            status: in_progress
          - content: Write the note
            status: pending
      - id: call_e3b1e5_2
        name: read_file
        args:
          file_path: /skills/staff-note/SKILL.md
          limit: 1000
    - role: tool
      content: 'Updated todo list to [{''content'': ''Look up the rules'', ''status'': ''in_progress''},
        {''content'': ''Write the note'', ''status'': ''pending''}]'
      tool_call_id: call_e3b1e5_1
    - role: tool
      content: |-
        @@ lines 1-6 of 6 @@
        ---
        name: staff-note
        description: How to write a note that answers a colleague's question.
        ---
        Give the answer in the first line. Then list each rule, with its file in brackets.
        End with what the colleague must do. Use at most 100 words.
      tool_call_id: call_e3b1e5_2
    - role: assistant
      content: ''
      tool_calls:
      - id: call_77b774_1
        name: task
        args:
          subagent_type: general-purpose
          description: For how many days may an employee work from another city in China?
      - id: call_77b774_2
        name: task
        args:
          subagent_type: general-purpose
          description: Who approves annual leave, and how is it requested?
    - role: tool
      content: Up to 12 working days a year, in mainland China (/handbook/it/remote_work.md).
      tool_call_id: call_77b774_1
    - role: tool
      content: The line manager approves up to five consecutive days. A longer absence goes to the head
        of department. Request it in the office system one day ahead (/handbook/hr/leave.md).
      tool_call_id: call_77b774_2
    tools: *id001
  reply:
    tool_calls:
    - id: call_a63987_1
      name: write_file
      args:
        file_path: /note.md
        content: |
          You may work 12 days, and your line manager approves the other 3 as leave.
          - You may work from another city in mainland China for up to 12 working days a year. [/handbook/it/remote_work.md]
          - A line manager approves up to five consecutive days of leave. [/handbook/hr/leave.md]
          Check that you have used none of the 12 days this year. Then request the leave in the office system, one day ahead.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Use task to look up each rule in the handbook. Then write your answer to /note.md.


        Start with write_todos, and keep the list up to date.


        ## Skills System

        You have access to a skills library that provides specialized capabilities and domain knowledge.

        **Skills Skills**: `/skills/` (higher priority)

        Sources labeled "Deepagents" are specific to this agent tool; sources labeled "Agents" are shared across all agent tools on this machine.

        **Available Skills:**

        - **staff-note**: How to write a note that answers a colleague's question.
          -> Read `/skills/staff-note/SKILL.md` for full instructions

        **How to Use Skills (Progressive Disclosure):**

        Skills follow a **progressive disclosure** pattern - you see their name and description above, but only read full instructions when needed:

        1. **Recognize when a skill applies**: Check if the user's task matches a skill's description
        2. **Read the skill's full instructions**: Use `read_file` on the path shown in the skill list above.
            Pass `limit=1000` since the default of 100 lines is too small for most skill files.
        3. **Follow the skill's instructions**: SKILL.md contains step-by-step workflows, best practices, and examples
        4. **Access supporting files**: Skills may include helper scripts, configs, or reference docs - use absolute paths

        **When to Use Skills:**

        - User's request matches a skill's domain (e.g., "research X" -> web-research skill)
        - You need specialized knowledge or structured workflows
        - A skill provides proven patterns for complex tasks

        **Executing Skill Scripts:**
        Skills may contain Python scripts or other executable files. Always use absolute paths from the skill list.

        **Example Workflow:**

        User: "Can you research the latest developments in quantum computing?"

        1. Check available skills -> See "web-research" skill with its path
        2. Read the full skill file: `read_file(file_path="...", limit=1000)`
        3. Follow the skill's research workflow (search -> organize -> synthesize)
        4. Use any helper scripts with absolute paths

        Remember: Skills make you more capable and consistent. When in doubt, check if a skill exists for the task!
    - role: user
      content: I want to spend 15 working days in Chengdu. How many may I work, and who approves the leave?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_e3b1e5_1
        name: write_todos
        args:
          todos:
          - content: Look up the rules
            status: in_progress
          - content: Write the note
            status: pending
      - id: call_e3b1e5_2
        name: read_file
        args:
          file_path: /skills/staff-note/SKILL.md
          limit: 1000
    - role: tool
      content: 'Updated todo list to [{''content'': ''Look up the rules'', ''status'': ''in_progress''},
        {''content'': ''Write the note'', ''status'': ''pending''}]'
      tool_call_id: call_e3b1e5_1
    - role: tool
      content: |-
        @@ lines 1-6 of 6 @@
        ---
        name: staff-note
        description: How to write a note that answers a colleague's question.
        ---
        Give the answer in the first line. Then list each rule, with its file in brackets.
        End with what the colleague must do. Use at most 100 words.
      tool_call_id: call_e3b1e5_2
    - role: assistant
      content: ''
      tool_calls:
      - id: call_77b774_1
        name: task
        args:
          subagent_type: general-purpose
          description: For how many days may an employee work from another city in China?
      - id: call_77b774_2
        name: task
        args:
          subagent_type: general-purpose
          description: Who approves annual leave, and how is it requested?
    - role: tool
      content: Up to 12 working days a year, in mainland China (/handbook/it/remote_work.md).
      tool_call_id: call_77b774_1
    - role: tool
      content: The line manager approves up to five consecutive days. A longer absence goes to the head
        of department. Request it in the office system one day ahead (/handbook/hr/leave.md).
      tool_call_id: call_77b774_2
    - role: assistant
      content: ''
      tool_calls:
      - id: call_a63987_1
        name: write_file
        args:
          file_path: /note.md
          content: |
            You may work 12 days, and your line manager approves the other 3 as leave.
            - You may work from another city in mainland China for up to 12 working days a year. [/handbook/it/remote_work.md]
            - A line manager approves up to five consecutive days of leave. [/handbook/hr/leave.md]
            Check that you have used none of the 12 days this year. Then request the leave in the office system, one day ahead.
    - role: tool
      content: Updated file /note.md
      tool_call_id: call_a63987_1
    tools: *id001
  reply:
    tool_calls:
    - id: call_54a20f_1
      name: write_todos
      args:
        todos:
        - content: Look up the rules
          status: completed
        - content: Write the note
          status: completed
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Use task to look up each rule in the handbook. Then write your answer to /note.md.


        Start with write_todos, and keep the list up to date.


        ## Skills System

        You have access to a skills library that provides specialized capabilities and domain knowledge.

        **Skills Skills**: `/skills/` (higher priority)

        Sources labeled "Deepagents" are specific to this agent tool; sources labeled "Agents" are shared across all agent tools on this machine.

        **Available Skills:**

        - **staff-note**: How to write a note that answers a colleague's question.
          -> Read `/skills/staff-note/SKILL.md` for full instructions

        **How to Use Skills (Progressive Disclosure):**

        Skills follow a **progressive disclosure** pattern - you see their name and description above, but only read full instructions when needed:

        1. **Recognize when a skill applies**: Check if the user's task matches a skill's description
        2. **Read the skill's full instructions**: Use `read_file` on the path shown in the skill list above.
            Pass `limit=1000` since the default of 100 lines is too small for most skill files.
        3. **Follow the skill's instructions**: SKILL.md contains step-by-step workflows, best practices, and examples
        4. **Access supporting files**: Skills may include helper scripts, configs, or reference docs - use absolute paths

        **When to Use Skills:**

        - User's request matches a skill's domain (e.g., "research X" -> web-research skill)
        - You need specialized knowledge or structured workflows
        - A skill provides proven patterns for complex tasks

        **Executing Skill Scripts:**
        Skills may contain Python scripts or other executable files. Always use absolute paths from the skill list.

        **Example Workflow:**

        User: "Can you research the latest developments in quantum computing?"

        1. Check available skills -> See "web-research" skill with its path
        2. Read the full skill file: `read_file(file_path="...", limit=1000)`
        3. Follow the skill's research workflow (search -> organize -> synthesize)
        4. Use any helper scripts with absolute paths

        Remember: Skills make you more capable and consistent. When in doubt, check if a skill exists for the task!
    - role: user
      content: I want to spend 15 working days in Chengdu. How many may I work, and who approves the leave?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_e3b1e5_1
        name: write_todos
        args:
          todos:
          - content: Look up the rules
            status: in_progress
          - content: Write the note
            status: pending
      - id: call_e3b1e5_2
        name: read_file
        args:
          file_path: /skills/staff-note/SKILL.md
          limit: 1000
    - role: tool
      content: 'Updated todo list to [{''content'': ''Look up the rules'', ''status'': ''in_progress''},
        {''content'': ''Write the note'', ''status'': ''pending''}]'
      tool_call_id: call_e3b1e5_1
    - role: tool
      content: |-
        @@ lines 1-6 of 6 @@
        ---
        name: staff-note
        description: How to write a note that answers a colleague's question.
        ---
        Give the answer in the first line. Then list each rule, with its file in brackets.
        End with what the colleague must do. Use at most 100 words.
      tool_call_id: call_e3b1e5_2
    - role: assistant
      content: ''
      tool_calls:
      - id: call_77b774_1
        name: task
        args:
          subagent_type: general-purpose
          description: For how many days may an employee work from another city in China?
      - id: call_77b774_2
        name: task
        args:
          subagent_type: general-purpose
          description: Who approves annual leave, and how is it requested?
    - role: tool
      content: Up to 12 working days a year, in mainland China (/handbook/it/remote_work.md).
      tool_call_id: call_77b774_1
    - role: tool
      content: The line manager approves up to five consecutive days. A longer absence goes to the head
        of department. Request it in the office system one day ahead (/handbook/hr/leave.md).
      tool_call_id: call_77b774_2
    - role: assistant
      content: ''
      tool_calls:
      - id: call_a63987_1
        name: write_file
        args:
          file_path: /note.md
          content: |
            You may work 12 days, and your line manager approves the other 3 as leave.
            - You may work from another city in mainland China for up to 12 working days a year. [/handbook/it/remote_work.md]
            - A line manager approves up to five consecutive days of leave. [/handbook/hr/leave.md]
            Check that you have used none of the 12 days this year. Then request the leave in the office system, one day ahead.
    - role: tool
      content: Updated file /note.md
      tool_call_id: call_a63987_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_54a20f_1
        name: write_todos
        args:
          todos:
          - content: Look up the rules
            status: completed
          - content: Write the note
            status: completed
    - role: tool
      content: 'Updated todo list to [{''content'': ''Look up the rules'', ''status'': ''completed''},
        {''content'': ''Write the note'', ''status'': ''completed''}]'
      tool_call_id: call_54a20f_1
    tools: *id001
  reply:
    text: You may work 12 of the 15 days from Chengdu, if you have used none of them this year. Your line
      manager approves the other 3 as leave. The details are in /note.md.
  origin: authored
