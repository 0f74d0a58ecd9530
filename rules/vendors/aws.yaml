name: aws
rules:
  - id: aws-access-key-id
    description: Long-term, temporary or service-specific access key id.
    secret: access-key-id
    pattern: '(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}\b'
    reference: https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_identifiers.html
    examples:
      - 'rejected AKIA5DO2S3D424DUGWZV as expired'
      - 'rejected ASIAFZYCDD5BFRIHDPJV as expired'
      - 'rejected ABIA5Y25GIPUQ3TXOHMI as expired'
      - 'rejected ACCAFEEQCZZ4TOYL4AR4 as expired'
    counterexamples:
      - 'location ASIA-SOUTHEAST1'
      - 'role id AROA56LP7SR5CA6MVAHIQ'

  - id: aws-session-token
    description: STS session token, known by its encoded header, plain or percent-encoded.
    secret: token
    pattern: '(?:IQoJb3JpZ2lu|FwoGZXIvYXdz|FQoGZXIvYXdz|FQoDYXdz|AQoDYXdz)(?:[A-Za-z0-9+/]|%2[BbFf]){100,}(?:=|%3[Dd]){0,2}'
    reference: https://docs.aws.amazon.com/STS/latest/APIReference/API_Credentials.html
    examples:
      - 'rejected IQoJb3JpZ2luX2VjBmAv9SJGi9WObVNpvwl1oj2TNhxfbeOFenrdBBUIYZMvkd6x1xdorWlmUtIQXHKddqpR9okJ6wsJrNza3fbmVfuQYw2In2Xoovumg9gaXlmUIc1MuTk4b2uXlDLPIE9PmJY= as expired'
      - 'rejected FwoGZXIvYXdzEvYSCOTUgysBvUKNgjG4ObJTlxMe0V3MO93AP0OkTJhEDIzEjhU%2FcuWVaFirx8VTVLZUPGywgNLywgmpckQLTZj0QdkK%2BJommrrmvsgse0qi6Do7YP3QnrUPvIY%3D%3D as expired'
    counterexamples: ['session tokens start with IQoJb3JpZ2luX2Vj...']

  - id: aws-bedrock-long-term-key
    description: Long-term Bedrock API key.
    secret: key
    pattern: 'ABSK[A-Za-z0-9+/]{80,}={0,2}'
    reference: https://docs.aws.amazon.com/bedrock/latest/userguide/api-keys.html
    examples: ['rejected ABSKQmVkcm9ja0FQSUtleS0GvMd0yQW8/KLBRXz4lRCvxyUT9c5FOPwlTcK0oFFW+DpEkbZAwPdSVcsBbhnnYqrgUhHmO7lcbaMz5R6Qzs7U6Iv3SWfl/Zs5TQq1IXW= as expired']
    counterexamples: ['ABSKeyRotationSchedule']

  - id: aws-bedrock-short-term-key
    description: Short-term Bedrock API key, which is a presigned URL in base64.
    secret: key
    pattern: 'bedrock-api-key-[A-Za-z0-9+/]{80,}={0,2}'
    reference: https://github.com/aws/aws-bedrock-token-generator-python/blob/main/aws_bedrock_token_generator/token_generator.py
    examples: ['rejected bedrock-api-key-YmVkcm9jay5hbWF6b25hd3MuY29tJbRUc7A4DEY5Wn1AbV8xwnJfKTdHdKbHQG0oyAk6s5hpvQL7pyDDFRS/YAIo+/qtbqfKFbB2lvjtpTYF/G6do8bE4aVcuvWRETjixv== as expired']
    counterexamples: ['module.bedrock-api-key-rotation']

  - id: aws-eks-token
    description: EKS cluster token, which is a presigned STS URL in base64.
    secret: token
    pattern: 'k8s-aws-v1\.[A-Za-z0-9_-]{40,}={0,2}'
    reference: https://github.com/kubernetes-sigs/aws-iam-authenticator/blob/master/README.md
    examples: ['rejected k8s-aws-v1.aHR0cHM6Ly9zdHMuDvtuTUUAkLIgnA_DbVq2kuO0joLYpZf6wsZZQzioB4K_2RZ8VYAYpIiDVDOSSgaUyYv2K_fdk2Rc4IThn-_EIa7rdQNWiGVc6FNd-XxTf5zkdd as expired']
    counterexamples: ['token is missing the k8s-aws-v1. prefix']

  - id: aws-appsync-key
    description: AppSync API key.
    secret: key
    pattern: 'da2-[a-z0-9]{26}\b'
    reference: https://docs.aws.amazon.com/appsync/latest/devguide/security-authz.html
    examples: ['rejected da2-miu5uxqgivgxfrivzemsby5skz as expired']
    counterexamples: ['da2-graphql-endpoint-production']

  - id: aws-login-with-amazon-token
    description: Login with Amazon access or refresh token.
    secret: token
    pattern: 'Atz[ar]\|[A-Za-z0-9_-]{60,}'
    reference: https://developer.amazon.com/docs/login-with-amazon/access-token.html
    examples:
      - 'rejected Atza|zJL9_vDPs-Ns1t7AGj8fRCSEqQRUJmD20AxWS97IUF4VN6WgTWf56_31FrgZdweVHKibR31qkgLzSAd4aIseQ3rRl2EpRK8letYd as expired'
      - 'rejected Atzr|jxEgZrUyuUZ6vMgkVTEjb0vEXYU4b-bFQcwO5BDuLtM6nMS8a7xGGjUM_7RUd_xTMmgJyoBdFZZmrSWxmxeotLSJjZB25t8LOe_V as expired'
    counterexamples: ['tokens begin with Atza| or Atzr|']
