expect() {
  got=$(printf '%s\n' "$1" | python3 solution.py)
  [ "$got" = "$2" ] || { echo "For '$1' it printed '$got', not '$2'."; exit 1; }
}

expect "a rose is a flower" a
expect "Stop. Go go, stop! STOP?" stop

if python3 solution.py </dev/null 2>/dev/null; then
  echo "With no words it should exit with 1."
  exit 1
fi
