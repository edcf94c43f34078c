# Generated from dev-packages/codegen/collector-rules by `npm run generate`. Do not edit.
error_mode: ignore
trace_statements:
  - statements:
      - set(resource.attributes["openinference.project.name"], resource.attributes["service.name"]) where resource.attributes["openinference.project.name"] == nil and resource.attributes["service.name"] != nil
  - error_mode: silent
    conditions:
      - (span.attributes["gen_ai.operation.name"] == "invoke_agent" or span.attributes["gen_ai.operation.name"] == "invoke_workflow")
    statements:
      - delete_matching_keys(span.attributes, "^gen_ai[.]usage[.]")
      - set(span.cache["input"], ParseJSON(span.attributes["gen_ai.input.messages"])) where IsString(span.attributes["gen_ai.input.messages"])
      - set(span.attributes["input.value"], span.cache["input"][0]["parts"][0]["content"]) where Len(span.cache["input"]) == 1 and Len(span.cache["input"][0]["parts"]) == 1 and IsString(span.cache["input"][0]["parts"][0]["content"]) and span.attributes["input.value"] == nil
      - set(span.cache["output"], ParseJSON(span.attributes["gen_ai.output.messages"])) where IsString(span.attributes["gen_ai.output.messages"])
      - set(span.attributes["output.value"], span.cache["output"][0]["parts"][0]["content"]) where Len(span.cache["output"]) == 1 and Len(span.cache["output"][0]["parts"]) == 1 and IsString(span.cache["output"][0]["parts"][0]["content"]) and span.attributes["output.value"] == nil
  - statements:
      - set(span.attributes["openinference.span.kind"], "GUARDRAIL") where span.attributes["openinference.span.kind"] == nil and span.attributes["gen_ai.operation.name"] == "guardrail"
      - set(span.attributes["openinference.span.kind"], "LLM") where span.attributes["openinference.span.kind"] == nil and span.attributes["gen_ai.operation.name"] == "fetch_response"
      - set(span.attributes["openinference.span.kind"], "AGENT") where span.attributes["openinference.span.kind"] == nil and span.attributes["gen_ai.operation.name"] == "invoke_workflow"
      - set(span.attributes["openinference.span.kind"], "CHAIN") where span.attributes["openinference.span.kind"] == nil and span.attributes["gen_ai.operation.name"] != nil and not (span.attributes["gen_ai.operation.name"] == "chat" or span.attributes["gen_ai.operation.name"] == "text_completion" or span.attributes["gen_ai.operation.name"] == "generate_content" or span.attributes["gen_ai.operation.name"] == "embeddings" or span.attributes["gen_ai.operation.name"] == "execute_tool" or span.attributes["gen_ai.operation.name"] == "retrieval" or span.attributes["gen_ai.operation.name"] == "invoke_agent" or span.attributes["gen_ai.operation.name"] == "create_agent")
      - set(span.attributes["input.mime_type"], "application/json") where span.attributes["gen_ai.input.messages"] != nil and span.attributes["input.value"] == nil
      - set(span.attributes["input.value"], String(span.attributes["gen_ai.input.messages"])) where String(span.attributes["gen_ai.input.messages"]) != nil and span.attributes["input.value"] == nil
      - set(span.attributes["input.mime_type"], "application/json") where span.attributes["gen_ai.tool.call.arguments"] != nil and span.attributes["input.value"] == nil
      - set(span.attributes["input.value"], String(span.attributes["gen_ai.tool.call.arguments"])) where String(span.attributes["gen_ai.tool.call.arguments"]) != nil and span.attributes["input.value"] == nil
      - set(span.attributes["output.mime_type"], "application/json") where span.attributes["gen_ai.output.messages"] != nil and span.attributes["output.value"] == nil
      - set(span.attributes["output.value"], String(span.attributes["gen_ai.output.messages"])) where String(span.attributes["gen_ai.output.messages"]) != nil and span.attributes["output.value"] == nil
      - set(span.attributes["output.value"], span.attributes["spanglass.guardrail.decision"]) where span.attributes["spanglass.guardrail.decision"] != nil and span.attributes["output.value"] == nil
      - set(span.attributes["llm.token_count.prompt"], span.attributes["gen_ai.usage.input_tokens"]) where span.attributes["gen_ai.usage.input_tokens"] != nil and span.attributes["llm.token_count.prompt"] == nil
      - set(span.attributes["llm.token_count.prompt"], span.attributes["gen_ai.usage.prompt_tokens"]) where span.attributes["gen_ai.usage.prompt_tokens"] != nil and span.attributes["llm.token_count.prompt"] == nil
      - set(span.attributes["llm.token_count.completion"], span.attributes["gen_ai.usage.output_tokens"]) where span.attributes["gen_ai.usage.output_tokens"] != nil and span.attributes["llm.token_count.completion"] == nil
      - set(span.attributes["llm.token_count.completion"], span.attributes["gen_ai.usage.completion_tokens"]) where span.attributes["gen_ai.usage.completion_tokens"] != nil and span.attributes["llm.token_count.completion"] == nil
      - set(span.attributes["llm.token_count.prompt_details.cache_read"], span.attributes["gen_ai.usage.cache_read.input_tokens"]) where span.attributes["gen_ai.usage.cache_read.input_tokens"] != nil and span.attributes["llm.token_count.prompt_details.cache_read"] == nil
      - set(span.attributes["llm.token_count.prompt_details.cache_read"], span.attributes["gen_ai.usage.cache_read_input_tokens"]) where span.attributes["gen_ai.usage.cache_read_input_tokens"] != nil and span.attributes["llm.token_count.prompt_details.cache_read"] == nil
      - set(span.attributes["llm.token_count.prompt_details.cache_write"], span.attributes["gen_ai.usage.cache_write.input_tokens"]) where span.attributes["gen_ai.usage.cache_write.input_tokens"] != nil and span.attributes["llm.token_count.prompt_details.cache_write"] == nil
      - set(span.attributes["llm.token_count.prompt_details.cache_write"], span.attributes["gen_ai.usage.cache_creation.input_tokens"]) where span.attributes["gen_ai.usage.cache_creation.input_tokens"] != nil and span.attributes["llm.token_count.prompt_details.cache_write"] == nil
      - set(span.attributes["llm.token_count.prompt_details.cache_write"], span.attributes["gen_ai.usage.cache_creation_input_tokens"]) where span.attributes["gen_ai.usage.cache_creation_input_tokens"] != nil and span.attributes["llm.token_count.prompt_details.cache_write"] == nil
      - set(span.attributes["llm.token_count.completion_details.reasoning"], span.attributes["gen_ai.usage.reasoning.output_tokens"]) where span.attributes["gen_ai.usage.reasoning.output_tokens"] != nil and span.attributes["llm.token_count.completion_details.reasoning"] == nil
      - set(span.attributes["llm.token_count.completion_details.reasoning"], span.attributes["gen_ai.usage.reasoning_tokens"]) where span.attributes["gen_ai.usage.reasoning_tokens"] != nil and span.attributes["llm.token_count.completion_details.reasoning"] == nil
