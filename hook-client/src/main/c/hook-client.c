/* The twin of dev.hookd.client.HookClient, which documents the behaviour. A JVM
 * costs 110 ms a call, and this runs after each of an agent's shell commands. */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <poll.h>
#include <pwd.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/un.h>
#include <time.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

enum {
  HOOK_DEADLINE_SECONDS = 3,
  SILENCE_MILLIS = 2300,
  LONG_SILENCE_MILLIS = 10000,
  GREETING_MILLIS = 100,
  REVIVAL_PAUSE_SECONDS = 5,
  MAX_FOLDER_BYTES = 88,
  MAX_FRAME_BYTES = 1 << 16,
  NO_ANSWER = -1
};

static char folder[MAX_FOLDER_BYTES + 1]; /* holds the socket */
static char hookd[PATH_MAX + 8];
static char frame[MAX_FRAME_BYTES];
static char unsent[2 * MAX_FRAME_BYTES];
static size_t unsent_length;
static char *output;
static size_t output_length;
static int silence_millis; /* how long to bear a silent daemon */
static bool timed_out;

extern char **environ;

static const char *variable(const char *name) {
  const char *value = getenv(name);
  return value ? value : "";
}

static bool is_folder(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool is_private(const char *path) {
  struct stat status;
  return lstat(path, &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid() &&
         (status.st_mode & 077) == 0;
}

/* As Endpoint.of: both must arrive at the same bytes. */
static void find_folder(const char *cwd) {
  const char *base = variable("HOOKD_HOME"), *rest = "run";
  if (!*base) {
    base = variable("XDG_RUNTIME_DIR"), rest = "hookd";
    if (*base != '/' || !is_folder(base)) {
      base = variable("HOME"), rest = ".local/state/hookd/run";
      const struct passwd *user = *base ? NULL : getpwuid(geteuid());
      if (user) base = user->pw_dir;
    }
  }
  const char *parts[] = {*base == '/' ? "" : cwd, "/", base, "/", rest};
  uint64_t hash = UINT64_C(0xcbf29ce484222325);
  size_t length = 0;
  char last = 0;
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
    for (const char *c = parts[i]; *c; last = *c++) {
      if (*c == '/' && last == '/') continue;
      hash = (hash ^ (unsigned char)*c) * UINT64_C(0x100000001b3);
      if (length < MAX_FOLDER_BYTES) folder[length] = *c;
      length++;
    }
  }
  char stand_in[sizeof folder] = "";
  snprintf(stand_in, sizeof stand_in, "/tmp/hookd-%d-%" PRIx64, (int)geteuid(), hash);
  if (length > MAX_FOLDER_BYTES || is_private(stand_in)) memcpy(folder, stand_in, sizeof folder);
}

/* hookd is installed beside this program. */
static void find_hookd(const char *invoked_as) {
  char self[PATH_MAX] = "/proc/self/exe";
#ifdef __APPLE__
  uint32_t size = sizeof self;
  _NSGetExecutablePath(self, &size);
#endif
  if (realpath(self, hookd) || realpath(invoked_as, hookd))
    memcpy(strrchr(hookd, '/'), "/hookd", sizeof "/hookd");
  else
    memcpy(hookd, "hookd", sizeof "hookd");
}

static int connect_to_daemon(int millis) {
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  struct timeval silence = {.tv_sec = millis / 1000, .tv_usec = millis % 1000 * 1000};
  snprintf(address.sun_path, sizeof address.sun_path, "%s/socket", folder);
  int fd = is_private(folder) ? socket(AF_UNIX, SOCK_STREAM, 0) : -1;
  if (fd < 0) return -1;
  fcntl(fd, F_SETFD, FD_CLOEXEC);
  setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &silence, sizeof silence);
  if (connect(fd, (struct sockaddr *)&address, sizeof address) != 0) return -1;
  fcntl(fd, F_SETFL, O_NONBLOCK);
  return fd;
}

static bool becomes_ready(int fd, short event, int millis) {
  struct pollfd wanted = {.fd = fd, .events = event};
  return poll(&wanted, 1, millis) != 0;
}

/* Whether to try a failed read or write again. A host may hand over non-blocking pipes. */
static bool retry(int fd, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  if (fd <= STDERR_FILENO) return becomes_ready(fd, event, -1);
  timed_out = timed_out || !becomes_ready(fd, event, silence_millis);
  return !timed_out;
}

static bool write_all(int fd, const char *bytes, size_t length) {
  while (length > 0) {
    ssize_t done = write(fd, bytes, length);
    if (done < 0 && !retry(fd, POLLOUT)) return false;
    if (done > 0) bytes += done, length -= (size_t)done;
  }
  return true;
}

static bool read_all(int fd, char *bytes, size_t length) {
  while (length > 0) {
    ssize_t done = read(fd, bytes, length);
    if (done == 0 || (done < 0 && !retry(fd, POLLIN))) return false;
    if (done > 0) bytes += done, length -= (size_t)done;
  }
  return true;
}

static bool flush(int fd) {
  size_t length = unsent_length;
  unsent_length = 0;
  return write_all(fd, unsent, length);
}

/* Each write wakes the daemon, so small ones are gathered. */
static bool send_bytes(int fd, const char *bytes, size_t length) {
  if (length > sizeof unsent - unsent_length) return flush(fd) && write_all(fd, bytes, length);
  memcpy(unsent + unsent_length, bytes, length);
  unsent_length += length;
  return true;
}

/* Frames are described in Frame.java. A failed send shows when the reply is read. */
static bool send_frame(int fd, char type, const char *body, size_t length) {
  char head[] = {type, (char)(length >> 24), (char)(length >> 16), (char)(length >> 8),
                 (char)length};
  return send_bytes(fd, head, sizeof head) && send_bytes(fd, body, length);
}

/* As Exchange.isOfSettings. */
static bool is_of_settings(const char *assignment) {
  const char *words[] = {"HOME", "CONFIG", "SETTINGS", "DEFAULTS_PATH",
                         "PERMISSION", "PROJECT_DIR", "JOB_DIR"};
  for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
    const char *word = strstr(assignment, words[i]);
    if (word && word < assignment + strcspn(assignment, "=")) return true;
  }
  return false;
}

static void send_request(int fd, const char *cwd, char **args, bool with_input) {
  pid_t pid = getpid();
  const char process[] = {(char)(pid >> 24), (char)(pid >> 16), (char)(pid >> 8), (char)pid};
  bool open = send_frame(fd, 'V', "2", 1) && send_frame(fd, 'L', hookd, strlen(hookd)) &&
              send_frame(fd, 'D', cwd, strlen(cwd)) && send_frame(fd, 'P', process, sizeof process);
  ssize_t named = readlink("/proc/self/ns/pid", frame, sizeof frame);
  if (open && named > 0) open = send_frame(fd, 'S', frame, (size_t)named);
  for (char **each = environ; open && *each; each++)
    if (is_of_settings(*each)) open = send_frame(fd, 'N', *each, strnlen(*each, MAX_FRAME_BYTES));
  for (; open && *args; args++) open = send_frame(fd, 'A', *args, strlen(*args));
  while (open && with_input) {
    ssize_t length = read(STDIN_FILENO, frame, sizeof frame);
    if (length == 0 || (length < 0 && !retry(STDIN_FILENO, POLLIN))) break;
    if (length > 0) open = send_frame(fd, 'I', frame, (size_t)length);
  }
  if (open && send_frame(fd, 'G', "", 0)) flush(fd);
}

/* Returns the exit code. Output is held back until it is whole. */
static int read_reply(int fd, bool quiet) {
  unsigned char head[5];
  while (read_all(fd, (char *)head, sizeof head)) {
    size_t length = (size_t)head[1] << 24 | (size_t)head[2] << 16 | (size_t)head[3] << 8 | head[4];
    if (length > sizeof frame || !read_all(fd, frame, length)) break;
    if (head[0] == 'X' && length == 1) return (unsigned char)frame[0];
    if (head[0] == 'E' && !quiet) write_all(STDERR_FILENO, frame, length);
    if (head[0] == 'O' && length > 0) {
      char *grown = realloc(output, output_length + length);
      if (!grown) break;
      output = grown;
      memcpy(output + output_length, frame, length);
      output_length += length;
    }
  }
  return NO_ANSWER;
}

/* Becomes `hookd relay ARGS`. Returns only if that fails. */
static void relay(int count, char **args) {
  char **command = calloc((size_t)count + 3, sizeof *command);
  if (!command) return;
  command[0] = hookd;
  command[1] = "relay";
  memcpy(command + 2, args, (size_t)count * sizeof *command);
  execvp(hookd, command);
  int cause = errno;
  free(command);
  errno = cause;
}

/* As Endpoint.claimRevival. */
static bool claim_revival(void) {
  char mark[sizeof folder + 16];
  struct stat status;
  snprintf(mark, sizeof mark, "%s/reviving", folder);
  if (!is_private(folder)) return false;
  if (stat(mark, &status) == 0 && llabs(time(NULL) - status.st_mtime) > REVIVAL_PAUSE_SECONDS)
    unlink(mark);
  return open(mark, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600) >= 0;
}

/* A host waits for every process that holds the hook's pipes, so the child lets go of them. */
static void revive(void) {
  if (!claim_revival() || fork() != 0) return;
  setsid();
  int null = open("/dev/null", O_RDWR);
  for (int fd = 0; fd <= STDERR_FILENO; fd++) dup2(null, fd);
  for (int fd = STDERR_FILENO + 1; fd < 1024; fd++) close(fd);
  relay(1, (char *[]){"revive"});
  _exit(0);
}

/* As HookClient.Hook.forward. */
static int forward_hook(const char *cwd, char **args) {
  char mark[sizeof folder + 16];
  snprintf(mark, sizeof mark, "%s/silent", folder);
  bool was_silent = access(mark, F_OK) == 0;
  int fd = connect_to_daemon(was_silent ? GREETING_MILLIS : silence_millis);
  if (fd < 0 || (was_silent && !becomes_ready(fd, POLLIN, GREETING_MILLIS))) return NO_ANSWER;
  if (was_silent) unlink(mark);
  send_request(fd, cwd, args, true);
  int code = read_reply(fd, true);
  if (timed_out) open(mark, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
  return code;
}

static void give_up(int signal_number) {
  (void)signal_number;
  _exit(0);
}

static void set_deadline(void) {
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  signal(SIGALRM, give_up);
  alarm(HOOK_DEADLINE_SECONDS);
}

int main(int argc, char **argv) {
  bool hook = argc > 1 && strcmp(argv[1], "hook") == 0;
  bool explain = argc == 2 && strcmp(argv[1], "explain") == 0;
  if (hook && strcmp(variable("HOOKD_DISABLE"), "1") == 0) return 0;
  if (hook) set_deadline();
  signal(SIGPIPE, SIG_IGN);
  /* The socket must not take the number of a closed standard stream. */
  for (int fd = 0; fd <= STDERR_FILENO; fd++)
    if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0) return hook ? 0 : 1;

  char path[PATH_MAX];
  const char *cwd = getcwd(path, sizeof path) ? path : "/";
  find_folder(cwd);
  find_hookd(argv[0]);
  silence_millis = explain ? LONG_SILENCE_MILLIS : SILENCE_MILLIS;
  if (hook) {
    int code = forward_hook(cwd, argv + 1);
    if (code == NO_ANSWER) revive();
    if (code == 0) write_all(STDOUT_FILENO, output, output_length);
    return 0;
  }
  int fd = connect_to_daemon(silence_millis), code = NO_ANSWER;
  if (fd >= 0) {
    send_request(fd, cwd, argv + 1, explain);
    code = read_reply(fd, false);
  }
  if (code != NO_ANSWER) return write_all(STDOUT_FILENO, output, output_length) ? code : 1;
  if (explain && fd >= 0) {
    fputs("hook-client: the daemon did not answer; try again\n", stderr);
    return 1;
  }
  relay(argc - 1, argv + 1);
  fprintf(stderr, "hook-client: cannot run %s: %s\n", hookd, strerror(errno));
  return 1;
}
