// The headers and functions that gcc has on Linux, and that WASI lacks. Any other missing name is the solver's fault.

/** @import { Gap } from "../runtime.js" */

/** @param {string} text */
const words = (text) => text.trim().split(/\s+/);

const PROCESS_FUNCTIONS = words(`fork vfork execl execle execlp execv execve execvp popen pclose wait waitpid kill
  posix_spawn pipe pipe2 mkfifo`);

const OTHER_FUNCTIONS = words(`alarm pause dup dup2 dup3 getppid getuid geteuid getgid getlogin gethostname getrlimit
  setrlimit rlimit nice getpriority setpriority sigaction sigemptyset sigfillset sigaddset sigprocmask setitimer
  getitimer tmpfile tmpnam mkstemp mkdtemp mktemp umask chown fchown flock lockf sync ttyname getpass brk mremap
  madvise mlock mlockall syscall sysinfo on_exit tzset flockfile funlockfile ftrylockfile socket connect bind listen
  strfry memfrob random_r srandom_r drand48_r qecvt canonicalize_file_name get_current_dir_name malloc_trim mallinfo
  mallopt sched_getcpu sched_setaffinity`);

/** The functions that a solver may link to, and that end its run when they are called. */
export const MISSING_FUNCTIONS = [...PROCESS_FUNCTIONS, ...OTHER_FUNCTIONS];

/** The standard has dropped `gets`, and Linux has kept it. This is for C and C++ alike, after `getchar` is declared. */
export const GETS = `__attribute__((weak)) char *gets(char *line) {
  char *end = line;
  int letter;
  while ((letter = getchar()) >= 0 && letter != '\\n') *end++ = letter;
  *end = 0;
  return letter < 0 && end == line ? 0 : line;
}
`;

/** These are the C library's, gcc's, and those of libraries that are often installed. */
const LINUX_HEADER = new RegExp(
  `^(${words(`(sys|bits|ext|tr1|tr2|debug|parallel|experimental|linux|asm|gnu|net|netinet|boost)/.* \\w*intrin\\.h
    (aio|argp|argz|curses|elf|error|execinfo|gmp|gmpxx|grp|ieee754|mcheck|ncurses|netdb|obstack|omp|paths|printf|pty)\\.h
    (pwd|quadmath|spawn|syslog|termio|termios|ucontext|ulimit|utmp|wait|wordexp)\\.h
    hash_map hash_set spanstream stacktrace`).join("|")})$`,
);

/**
 * @param {string} name of a function, a type or a member that was not found
 * @returns {Gap | undefined}
 */
export function gapForName(name) {
  if (PROCESS_FUNCTIONS.includes(name)) return { kind: "threads" };
  // A name such as `__gnu_cxx` or `_Find_first` is reserved for the compiler and its library.
  const isGccs = /^(__[a-z]|_[A-Z][a-z])/.test(name) && !/^__(int\d\d?|main_\w+)$/.test(name);
  return isGccs || OTHER_FUNCTIONS.includes(name) ? { kind: "function", name } : undefined;
}

/**
 * @param {string} name of a header that was not found
 * @param {boolean} [isSolversOwn] whether it was named in quotes, as a file that lies beside the solver
 * @returns {Gap | undefined}
 */
export function gapForHeader(name, isSolversOwn = false) {
  return isSolversOwn || LINUX_HEADER.test(name) ? { kind: "header", name } : undefined;
}
