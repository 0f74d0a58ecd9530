name: tfscrub
description: Makes logs and artifacts safe to upload, or checks files for secrets.
branding: {icon: shield, color: purple}
inputs:
  command:
    description: '`sanitize`, `check`, or `install` to only put tfscrub on the path.'
    default: sanitize
  paths:
    description: Files and folders, one to a line.
    default: .
  output:
    description: The new folder that `sanitize` writes to.
    default: tfscrub-safe
  allow-binary:
    description: Globs for files that `sanitize` lets through unread, one to a line.
    default: ''
  key:
    description: A key from `tfscrub keygen`, so that jobs agree on pseudonyms.
    default: ''
runs:
  using: composite
  steps:
    - shell: bash
      run: |
        root="$RUNNER_TEMP/tfscrub"
        [ -d "$root/bin" ] || cargo install --quiet --locked --root "$root" --path "$GITHUB_ACTION_PATH"
        echo "$root/bin" >> "$GITHUB_PATH"
    - shell: bash
      env:
        COMMAND: ${{ inputs.command }}
        PATHS: ${{ inputs.paths }}
        OUTPUT: ${{ inputs.output }}
        ALLOW_BINARY: ${{ inputs.allow-binary }}
        TFSCRUB_KEY: ${{ inputs.key || env.TFSCRUB_KEY }}
      run: |
        case "$COMMAND" in
          install) exit 0 ;;
          check) args=(check --format github) ;;
          sanitize)
            args=(sanitize "--output=$OUTPUT")
            while IFS= read -r glob; do [ -z "$glob" ] || args+=("--allow-binary=$glob"); done <<< "$ALLOW_BINARY"
            ;;
          *) echo "command must be sanitize, check or install" >&2; exit 2 ;;
        esac
        args+=(--)
        while IFS= read -r path; do [ -z "$path" ] || args+=("$path"); done <<< "$PATHS"
        tfscrub "${args[@]}"
