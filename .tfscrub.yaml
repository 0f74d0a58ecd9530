# These are full of invented secrets.
ignore: ['fixtures/**', 'rules/**', 'tests/**', 'fuzz/**', 'docs/**', README.md, src/lib.rs]
