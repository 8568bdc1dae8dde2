vars:
  defaults: &defaults
    OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
    AUTOMIND_MODEL: gpt-6.2-sol
    TIME_LIMIT_SECS: 86400

automind-ray:
  start: automind-ray/start.sh
  dockerfile: automind-ray/Dockerfile
  env_vars:
    <<: *defaults

automind-ray/no-knowledge:
  start: automind-ray/start.sh
  dockerfile: automind-ray/Dockerfile
  env_vars:
    <<: *defaults
    AUTOMIND_KNOWLEDGE__ENABLED: "false"

automind-ray/one-pass:
  start: automind-ray/start.sh
  dockerfile: automind-ray/Dockerfile
  env_vars:
    <<: *defaults
    AUTOMIND_CODING__MODE: one-pass
