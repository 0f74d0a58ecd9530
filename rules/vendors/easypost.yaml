name: easypost
rules:
  - id: easypost-api-key
    description: Production or test API key.
    secret: key
    pattern: 'EZ[AT]K[A-Za-z0-9]{54,}'
    reference: https://docs.easypost.com/docs/authentication
    examples:
      - 'rejected EZAKd2bd49b520b906a0b4346941482eb383UwKv8uICuuiCWfeQ9k4zP0 as expired'
      - 'rejected EZTKd96f69f466c0cbf32c373d72ee0ab2c5qcC2zI0U6cAEQjgzafwKYS as expired'
    counterexamples: ['EZAK_API_KEY']
