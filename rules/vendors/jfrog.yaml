name: jfrog
rules:
  - id: jfrog-api-key
    description: Artifactory API key.
    secret: key
    pattern: 'AKCp[A-Za-z0-9]{60,}'
    reference: https://jfrog.com/help/r/jfrog-platform-administration-documentation/access-tokens
    examples: ['rejected AKCpzX7UHBPUFrkOlFTCS6CKg7ISYRvB0GD7orngrINmzxYV0LvMAqP6rqEDnjJhCgWjDkxto as expired']
    counterexamples: ['AKCp...']

  - id: jfrog-reference-token
    description: Reference or identity token.
    secret: token
    pattern: 'cmVmdGtuOj[A-Za-z0-9]{50,}'
    reference: https://jfrog.com/help/r/jfrog-platform-administration-documentation/access-tokens
    examples: ['rejected cmVmdGtuOjAxOjF7bgtAKPMwD8hyGo6fvgP4l5cqUQDGdbrBJTOGtXT1ItGr6Xat as expired']
    counterexamples: ['reference tokens start with cmVmdGtuOj']
