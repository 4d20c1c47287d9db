// The scripts in the archive, and the commands that start them. A script runs a program on every
// test, smallest first, and records it all in one file, which results.js reads. It goes on after a
// failure, because the tests that pass say as much about a mistake as those that fail. Of the first
// failure it shows one line, and leaves the rest to the page.
//
// A program that hangs may hang on every test. So once it has hung, and has also shown how long it
// needs, a small test gets little more than that. When hangs have cost a minute, the script ends.
import { MARK, RESULTS_FILE } from './results.js';

const SECONDS_EACH = 10;
const AFTER_A_HANG = { spareMs: 1000, timesTheSlowest: 3, largestInput: 1000 };
const MOST_MS_IN_HANGS = 60_000;
const MOST_OUTPUT_BYTES = 100_000;
const MOST_ERROR_BYTES = 2000;
const LONGEST_LINE_SHOWN = 200;
const BAD_LIMIT = 'TIME_LIMIT must be a number of seconds above 0, such as 2 or 0.5.';
const CANNOT_RUN = 'Check its name, and compile it if it needs that.';
const GIVING_UP = 'The slow tests have taken a minute, so the rest are not run.';
const FIRST_FAILURE = 'The first that failed has the input';
const ENDINGS = {
  slow: 'The program was too slow, and was stopped.',
  endless: 'The program printed too much, and was stopped.',
  crashed: 'The program ended with status',
};
const NEXT_STEP = `To learn more, give ${RESULTS_FILE} to Judge files.`;

/** How each shell starts a program in each language. */
export const PROGRAMS = {
  C: { posix: './a.out', windows: '.\\a.exe' },
  Python: { posix: 'python3 main.py', windows: 'python main.py' },
  Java: { posix: 'java Main', windows: 'java Main' },
};

/**
 * Windows runs a downloaded script only when it is told to, and a profile can change the folder.
 * @param {string} game
 * @param {{ posix: string, windows: string }} program
 */
export const commandsFor = (game, { posix, windows }) => ({
  posix: `sh test-${game}.sh ${posix}`,
  windows: `powershell -NoProfile -ExecutionPolicy Bypass -File test-${game}.ps1 ${windows}`,
});

/**
 * It watches the program itself, as macOS has no `timeout` and Git Bash no `ulimit` to speak of. The
 * output goes to files, because a child that is left behind would keep a pipe open.
 * @type {(game: string, paths: string[]) => string}
 */
const posixScript = (game, paths) => `#!/bin/sh
# Runs your program on every test, and records what it does in ${RESULTS_FILE}.
# Usage: sh test-${game}.sh PROGRAM [ARGUMENT...]
tests='${paths.join('\n')}'
here=$(dirname "$0")

give_up() { echo "$1" >&2; exit 2; }
field() { printf '${MARK} %s\\n' "$1"; shift; "$@"; echo; }
holds() { [ $(($(wc -c <"$1"))) -ge "$2" ]; }
stop() { [ -z "$pid" ] || kill -s KILL -- "-$pid" || kill -s KILL "$pid"; } 2>/dev/null

# Runs the program for at most $limit milliseconds, in a process group that holds its children too.
run() {
  rm -f "$work/output" "$work/errors"
  : >"$work/output" 2>"$work/errors"
  [ -n "$setsid" ] || set -m
  \${setsid:+"$setsid"} "$@" <"$here/$test.in" >>"$work/output" 2>>"$work/errors" &
  pid=$! waited=0 end=''
  set +m
  while [ -z "$end" ] && kill -0 "$pid"; do
    if [ "$waited" -ge "$limit" ]; then end="slow $limit"
    elif [ "$waited" -lt 100 ]; then sleep 0.01; waited=$((waited + 10))
    elif holds "$work/output" ${MOST_OUTPUT_BYTES}; then end=endless
    else
      ! holds "$work/errors" 1000000 || : >"$work/errors"
      tenths=$((waited < 2000 ? 1 : 5))
      sleep "0.$tenths"; waited=$((waited + 100 * tenths))
    fi
  done
  stop
  wait "$pid"
  end=\${end:-$?} pid=''
  ! holds "$work/output" ${MOST_OUTPUT_BYTES} || end=endless
} 2>/dev/null

describe_ending() {
  case $end in
    0) ;;
    slow*) echo '${ENDINGS.slow}' ;;
    endless) echo '${ENDINGS.endless}' ;;
    *) echo "${ENDINGS.crashed} $end." ;;
  esac
}

# Prints nothing if the output is right. A ? stands for each byte that a terminal might not show.
describe_output() {
  answers="$here/$test.ans" LC_ALL=C awk '
    function quoted(line) {
      gsub(/[^ -~]/, "?", line)
      return "\\"" substr(line, 1, ${LONGEST_LINE_SHOWN}) (length(line) > ${LONGEST_LINE_SHOWN} ? "..." : "") "\\""
    }
    BEGIN {
      do {
        number++
        has_yours = (getline yours) > 0
        has_right = (getline right <ENVIRON["answers"]) > 0
        if (!has_yours && !has_right) exit
        sub(/\\r$/, "", yours)
      } while (has_yours && has_right && yours == right "")
      print "Line " number " of the output differs."
      print "  Yours: " (has_yours ? quoted(yours) : "no such line")
      print "  Right: " (has_right ? quoted(right) : "no such line")
    }' <"$work/output"
}

rm -f ${RESULTS_FILE}
[ $# -gt 0 ] || give_up "Say how to run your program, as in: sh $0 ./a.out"
program=$(command -v "$1")
{ [ -f "$program" ] && [ -x "$program" ]; } || give_up "Cannot run the program $1. ${CANNOT_RUN}"
full_limit=$(echo "\${TIME_LIMIT:-${SECONDS_EACH}}" |
  LC_ALL=C awk '/^[0-9]*[.]?[0-9]+$/ && $0 * 1000 >= 1 && $0 < 1e6 { printf "%.0f", $0 * 1000 }')
[ -n "$full_limit" ] || give_up '${BAD_LIMIT}'
sleep 0.01 || give_up 'This script needs a sleep command that takes fractions of a second.'
for test in $tests; do
  if [ ! -f "$here/$test.in" ] || [ ! -f "$here/$test.ans" ]; then
    give_up "Cannot find the test $test. Unpack the whole archive."
  fi
done
setsid=$(command -v setsid)
work=$(mktemp -d) || exit 2
pid=''
trap 'stop; rm -rf "$work"' EXIT
trap 'echo >&2; exit 130' INT QUIT TERM HUP
# Writing to the broken pipe here would raise the signal again, without end.
trap 'exit 141' PIPE
# Ctrl-Z would halt only this script, and leave the program running with nothing to stop it.
trap '' TSTP
{ field 'game ${game}'; field 'tests ${paths.length}'; } >${RESULTS_FILE} || exit 2

ran=0 failed=0 hung=0 slowest=-1
for test in $tests; do
  [ "$hung" -lt ${MOST_MS_IN_HANGS} ] || { printf '\\n%s' '${GIVING_UP}' >&2; break; }
  ran=$((ran + 1))
  printf '\\rTest %s of ${paths.length}' "$ran" >&2
  limit=$((${AFTER_A_HANG.spareMs} + ${AFTER_A_HANG.timesTheSlowest} * slowest))
  if [ "$hung" -eq 0 ] || [ "$slowest" -lt 0 ] || [ "$limit" -gt "$full_limit" ] ||
    holds "$here/$test.in" ${AFTER_A_HANG.largestInput}; then
    limit=$full_limit
  fi
  run "$@"
  {
    field "input $test.in" cat "$here/$test.in"
    field output head -c ${MOST_OUTPUT_BYTES} "$work/output"
    field errors tail -c ${MOST_ERROR_BYTES} "$work/errors"
    field "end $end"
  } >>${RESULTS_FILE}

  case $end in
    slow*) hung=$((hung + limit)) ;;
    0) slowest=$((waited > slowest ? waited : slowest)) ;;
  esac
  fault=$(describe_ending; describe_output)
  if [ -n "$fault" ]; then
    [ "$failed" -gt 0 ] || first_test=$test first_fault=$fault
    failed=$((failed + 1))
  fi
done
echo >&2

if [ "$failed" -gt 0 ]; then
  echo "$failed of $ran tests failed. ${FIRST_FAILURE} $first_test.in."
  printf '%s\\n' "$first_fault" '${NEXT_STEP}'
  exit 1
fi
echo "All $ran tests passed."
`;

/**
 * It goes through .NET and not through cmdlets, which read the brackets in a folder's name as a
 * wildcard and change the encoding of what they pipe. Latin-1 keeps every byte as it is.
 * @type {(game: string, paths: string[]) => string}
 */
const windowsScript = (
  game,
  paths,
) => `# Runs your program on every test, and records what it does in ${RESULTS_FILE}.
# Usage: ${commandsFor(game, { posix: '', windows: 'PROGRAM [ARGUMENT...]' }).windows}
$tests = '${paths.join("',\n  '")}'
$ErrorActionPreference = 'Stop'
$latin1 = [Text.Encoding]::GetEncoding(28591)
$results = [IO.Path]::Combine($PWD.ProviderPath, '${RESULTS_FILE}')

function Stop-Script($why) { [IO.File]::Delete($results); [Console]::Error.WriteLine($why); exit 2 }
function Get-Test($name) { [IO.File]::ReadAllText([IO.Path]::Combine($PSScriptRoot, $name), $latin1) }
function Add-Field($name, $text) { [IO.File]::AppendAllText($results, "${MARK} $name\`n$text\`n", $latin1) }

# PowerShell takes a word such as -XX:+UseSerialGC for a name and a value. After -File, the process
# still has the word whole. At a prompt, the name keeps its colon, and the two are joined again.
# So are the parts of a word such as a,b, which a prompt takes for a list.
function Get-Words($parsed) {
  if ($script:MyInvocation.Line) {
    $words = foreach ($word in $parsed) { $word -join ',' }
    return $words -join "\`0" -replace '(?<=\\0-[^\\0]*:)\\0' -split '\\0'
  }
  $words = [Environment]::GetCommandLineArgs()
  $words.Where({ $_ -like '*.ps1' }, 'SkipUntil') | Select-Object -Skip 1
}

# On a command line, backslashes before a quote count double, and one more makes it a plain character.
function Format-Argument($word) { '"' + ($word -replace '\\\\+(?="|\\z)', '$0$0' -replace '"', '\\"') + '"' }

function Open-Pipe($reader) {
  $buffer = [byte[]]::new(65536)
  $reading = $reader.BaseStream.ReadAsync($buffer, 0, $buffer.Length)
  @{ Stream = $reader.BaseStream; Buffer = $buffer; Reading = $reading; Text = '' }
}

function Read-Pipe($pipe) {
  if (-not $pipe.Reading -or -not $pipe.Reading.IsCompleted) { return }
  $count = $pipe.Reading.Result
  $pipe.Text += $latin1.GetString($pipe.Buffer, 0, $count)
  $pipe.Reading = if ($count) { $pipe.Stream.ReadAsync($pipe.Buffer, 0, $pipe.Buffer.Length) }
}

# Only PowerShell 7 can end a program's children by itself.
function Stop-Program($process) {
  if ($process.HasExited) { return }
  try { $process.Kill($true) } catch { try { $null = taskkill /T /F /PID $process.Id 2>&1 } catch { } }
}

function Invoke-Program($start, $text, $limit) {
  try { $process = [Diagnostics.Process]::Start($start) }
  catch { Stop-Script "Cannot run the program $($start.FileName). ${CANNOT_RUN}" }
  $clock = [Diagnostics.Stopwatch]::StartNew()
  $output, $errors = (Open-Pipe $process.StandardOutput), (Open-Pipe $process.StandardError)
  $stdin = $process.StandardInput
  $writing = $stdin.BaseStream.WriteAsync($latin1.GetBytes($text), 0, $text.Length)
  $end = $took = $null
  try {
    # A child that is left behind keeps the pipes open, so they get only one more second.
    while (-not $end -or ($readings -and $clock.ElapsedMilliseconds -lt $took + 1000)) {
      if ($writing -and $writing.IsCompleted) { $writing = $null; try { $stdin.Close() } catch { } }
      Read-Pipe $output
      Read-Pipe $errors
      $errors.Text = $errors.Text.Substring([Math]::Max(0, $errors.Text.Length - ${MOST_ERROR_BYTES}))
      if ($output.Text.Length -ge ${MOST_OUTPUT_BYTES}) { $end = 'endless'; break }
      if (-not $end) {
        $took = $clock.ElapsedMilliseconds
        if ($process.HasExited) { $end = "$($process.ExitCode)" }
        elseif ($took -ge $limit) { $end = "slow $limit"; Stop-Program $process }
      }
      $readings = @($output.Reading, $errors.Reading) -ne $null
      if ($readings) { $null = [Threading.Tasks.Task]::WaitAny([Threading.Tasks.Task[]]$readings, 10) }
      else { $null = $process.WaitForExit(10) }
    }
  } finally { Stop-Program $process }
  $end, $took, $output.Text.Substring(0, [Math]::Min($output.Text.Length, ${MOST_OUTPUT_BYTES})), $errors.Text
}

function Format-Ending($end) {
  if ($end -like 'slow*') { '${ENDINGS.slow}' }
  elseif ($end -eq 'endless') { '${ENDINGS.endless}' }
  elseif ($end -ne '0') { "${ENDINGS.crashed} $end." }
}

function Split-Lines($text) { if ($text) { $text -replace '\\n\\z' -split '\\n' -replace '\\r\\z' } }

# A ? stands for each byte that a terminal might not show.
function Format-Line($line) {
  if ($null -eq $line) { return 'no such line' }
  '"' + ($line -creplace '[^ -~]', '?' -replace '^(.{${LONGEST_LINE_SHOWN}}).+', '$1...') + '"'
}

# Gives nothing if the output is right.
function Format-Output($output, $answers) {
  $yours, $right = @(Split-Lines $output), @(Split-Lines $answers)
  $at = 0
  while ($at -lt $right.Count -and $right[$at].Equals($yours[$at])) { $at++ }
  if ($at -eq $yours.Count -and $at -eq $right.Count) { return }
  "Line $($at + 1) of the output differs."
  "  Yours: $(Format-Line $yours[$at])"
  "  Right: $(Format-Line $right[$at])"
}

[IO.File]::Delete($results)
if (-not $args) { Stop-Script 'Say how to run your program after the name of this script.' }
$seconds = if ($env:TIME_LIMIT) { $env:TIME_LIMIT } else { '${SECONDS_EACH}' }
$fullLimit = if ($seconds -match '^[0-9]{0,6}([.][0-9]+)?$') { [int](1000 * [double]$seconds) }
if (-not $fullLimit) { Stop-Script '${BAD_LIMIT}' }
foreach ($test in $tests) {
  try { $null = (Get-Test "$test.in"), (Get-Test "$test.ans") }
  catch { Stop-Script "Cannot find the test $test. Unpack the whole archive." }
}
# On code page 65001, PowerShell 5.1 would put a byte order mark before the program's input.
if ([Console]::InputEncoding.GetPreamble().Length) {
  [Console]::InputEncoding = [Text.UTF8Encoding]::new($false)
}
$program, $arguments = Get-Words $args
$local = [IO.Path]::Combine($PWD.ProviderPath, $program)
$start = [Diagnostics.ProcessStartInfo]@{
  FileName = if ([IO.File]::Exists($local)) { $local } else { $program }
  Arguments = $(foreach ($argument in $arguments) { Format-Argument $argument }) -join ' '
  WorkingDirectory = $PWD.ProviderPath
  UseShellExecute = $false
  RedirectStandardInput = $true
  RedirectStandardOutput = $true
  RedirectStandardError = $true
}
Add-Field 'game ${game}'
Add-Field 'tests ${paths.length}'

$ran = $failed = $hung = 0
$slowest = -1
foreach ($test in $tests) {
  if ($hung -ge ${MOST_MS_IN_HANGS}) { [Console]::Error.Write("\`n${GIVING_UP}"); break }
  $ran++
  [Console]::Error.Write("\`rTest $ran of ${paths.length}")
  $text = Get-Test "$test.in"
  $limit = ${AFTER_A_HANG.spareMs} + ${AFTER_A_HANG.timesTheSlowest} * $slowest
  if ($hung -eq 0 -or $slowest -lt 0 -or $limit -gt $fullLimit -or $text.Length -ge ${AFTER_A_HANG.largestInput}) {
    $limit = $fullLimit
  }
  $end, $took, $output, $errors = Invoke-Program $start $text $limit
  Add-Field "input $test.in" $text
  Add-Field 'output' $output
  Add-Field 'errors' $errors
  Add-Field "end $end"

  if ($end -like 'slow*') { $hung += $limit }
  if ($end -eq '0' -and $took -gt $slowest) { $slowest = $took }
  $fault = @(Format-Ending $end; Format-Output $output (Get-Test "$test.ans"))
  if ($fault) {
    if ($failed -eq 0) { $firstTest, $firstFault = $test, $fault }
    $failed++
  }
}
[Console]::Error.WriteLine()

if ($failed -gt 0) {
  "$failed of $ran tests failed. ${FIRST_FAILURE} $firstTest.in."
  $firstFault
  '${NEXT_STEP}'
  exit 1
}
"All $ran tests passed."
`;

/**
 * The name and text of each script.
 * @param {string} game
 * @param {string[]} paths of the tests, in the order to run them
 */
export const scriptsFor = (game, paths) => [
  [`test-${game}.sh`, posixScript(game, paths)],
  [`test-${game}.ps1`, windowsScript(game, paths)],
];
