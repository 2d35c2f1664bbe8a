source <(rolecall completion bash)
