extends: [recommended]
telemetry: "off"
rules:
  operation-4xx-response: "off" # every failure is the default response
  tag-description: "off"
  info-license: "off"
