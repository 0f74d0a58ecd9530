name: readme
rules:
  - id: readme-api-key
    description: API key.
    secret: key
    pattern: 'rdme_[a-z0-9]{70,}'
    reference: https://docs.readme.com/main/reference/authentication
    examples: ['rejected rdme_53a8sq244eacff92e332fd3706c20ba01d30c50092427316d217ebe3e73dca57378d47 as expired']
    counterexamples: ['rdme_project_version']
