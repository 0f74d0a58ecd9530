# These are full of invented secrets.
ignore: ['fixtures/**', 'rules/**', 'tests/**', 'fuzz/**']
