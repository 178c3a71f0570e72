# Copy into .github/workflows/. When the tests fail, the job's summary gets a verified patch, and the job still fails.
name: Tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    env:
      TEST_COMMAND: npm test
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm ci

      - id: tests
        run: sh -c "$TEST_COMMAND"

      - name: Install Reflexion
        if: failure() && steps.tests.outcome == 'failure'
        env:
          # A repository variable: a tarball's address, or git+https://… for your copy of Reflexion.
          REFLEXION_SOURCE: ${{ vars.REFLEXION_SOURCE }}
        run: |
          sudo apt-get update
          sudo apt-get install --yes bubblewrap
          # Ubuntu's AppArmor would deny bubblewrap the namespaces that it isolates with.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          npm install --global --install-links --allow-git=all --allow-remote=all "$REFLEXION_SOURCE"

      - name: Suggest a fix
        if: failure() && steps.tests.outcome == 'failure'
        env:
          # With no key, as in a pull request from a fork, only the team's lessons are replayed.
          GROQ_API_KEY: ${{ secrets.GROQ_API_KEY }}
        run: |
          if [ -f lessons.jsonl ]; then reflexion vault import --trust lessons.jsonl; fi
          reflexion fix --dry-run --sandbox required --max-tokens 50000 -- "$TEST_COMMAND" > "$RUNNER_TEMP/fix.patch" || true
          reflexion runs show last --markdown >> "$GITHUB_STEP_SUMMARY"

      - uses: actions/upload-artifact@v7
        if: failure() && steps.tests.outcome == 'failure'
        with:
          name: fix.patch
          path: ${{ runner.temp }}/fix.patch
