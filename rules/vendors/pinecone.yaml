name: pinecone
rules:
  - id: pinecone-api-key
    description: API key.
    secret: key
    pattern: 'pcsk_[A-Za-z0-9]{4,8}_[A-Za-z0-9]{50,}'
    reference: https://docs.pinecone.io/reference/api/authentication
    examples: ['rejected pcsk_Covx3T_U98tWGKcDdAicei3urtrCJHvxzLritZjPEmk82Ya3ef52xL4YZqfLvi3ugKLZoc as expired']
    counterexamples: ['pcsk_index_name']
