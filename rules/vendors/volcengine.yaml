name: volcengine
rules:
  - id: volcengine-access-key-id
    description: Access key id.
    secret: access-key-id
    pattern: 'AKLT[A-Za-z0-9]{40,}'
    reference: https://www.volcengine.com/docs
    examples: ['rejected AKLTrz2d1yQKhCp0ucXj82Y2JK0cjztMRXqGEyR4qwo16wd as expired']
    counterexamples: ['AKLT_ACCESS_KEY']
