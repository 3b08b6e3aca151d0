package dev.hookd.builder.lang.python;

import static dev.hookd.builder.bind.Type.EXTERNAL;
import static dev.hookd.builder.bind.Type.UNKNOWN;

import dev.hookd.builder.bind.Type;
import java.util.Set;

/** The names of the standard library's modules and of the built-ins. */
final class StandardLibrary {
  /** Modules that deal in text, numbers and objects of their own. */
  private static final Set<String> SELF_CONTAINED =
      words(
          """
          __future__ array ast base64 binascii builtins bz2 calendar cgi cmath cmd code codecs colorsys
          compileall compression configparser cProfile csv ctypes curses datetime dbm decimal difflib dis
          distutils doctest email encodings errno faulthandler fcntl filecmp fileinput fnmatch
          fractions ftplib getopt getpass gettext glob grp gzip hashlib hmac html http imaplib io
          ipaddress json keyword linecache locale logging lzma mailbox math mimetypes mmap msvcrt
          netrc ntpath numbers os pathlib pdb platform plistlib poplib posix posixpath pprint
          profile pstats pty pwd py_compile quopri re readline reprlib resource secrets select shlex
          shutil signal site smtplib socket sqlite3 ssl stat statistics string struct subprocess
          symtable sysconfig syslog tarfile tempfile termios textwrap time timeit token tokenize
          tomllib trace traceback tracemalloc tty unicodedata urllib uuid venv warnings wave
          webbrowser winreg xml zipfile zlib zoneinfo
          """);

  /** Modules that may hand back the objects of the program that uses them. */
  private static final Set<String> CARRYING =
      words(
          """
          _thread abc annotationlib argparse asyncio atexit bisect collections concurrent contextlib
          contextvars copy copyreg dataclasses enum functools gc graphlib heapq imp importlib
          inspect itertools marshal multiprocessing operator optparse pickle pkgutil pydoc queue
          random runpy sched selectors shelve socketserver sys threading tkinter turtle types typing
          unittest weakref wsgiref xmlrpc zipimport
          """);

  /** The built-ins that have no stub, other than exceptions and warnings. */
  private static final Set<String> BUILT_INS =
      words(
          """
          BaseExceptionGroup Ellipsis ExceptionGroup GeneratorExit KeyboardInterrupt NotImplemented
          StopAsyncIteration StopIteration SystemExit __debug__ __doc__ __file__ __import__ __name__
          __package__ __path__ all any ascii bin breakpoint bytearray callable chr classmethod compile
          complex delattr dir divmod exec exit format hasattr hash help hex id input isinstance
          issubclass len memoryview oct open ord pow print quit range repr round setattr slice
          staticmethod super
          """);

  private StandardLibrary() {}

  static boolean hasModule(String topName) {
    return SELF_CONTAINED.contains(topName) || CARRYING.contains(topName);
  }

  static boolean isBuiltIn(String name) {
    return BUILT_INS.contains(name)
        || name.endsWith("Error")
        || name.endsWith("Warning")
        || name.endsWith("Exception");
  }

  /** The type of a value that comes out of a library's function or object. */
  static Type yieldOf(String dottedName) {
    return SELF_CONTAINED.contains(topName(dottedName)) ? EXTERNAL : UNKNOWN;
  }

  static String topName(String dottedName) {
    int dot = dottedName.indexOf('.');
    return dot < 0 ? dottedName : dottedName.substring(0, dot);
  }

  private static Set<String> words(String text) {
    return Set.of(text.strip().split("\\s+"));
  }
}
