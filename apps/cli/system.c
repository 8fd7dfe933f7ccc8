#include "cli/system.h"

#include <glib.h>
#include <signal.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static UINT old_code_page;

static void restore_code_page(void)
{
    fflush(NULL);
    SetConsoleOutputCP(old_code_page);
}

void use_utf8(int *argc, char ***argv)
{
    *argv = g_win32_get_command_line();
    *argc = (int)g_strv_length(*argv);
    old_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) atexit(restore_code_page);

    HANDLE terminal = GetStdHandle(STD_ERROR_HANDLE); /* the line of progress is wiped by an escape sequence */
    DWORD mode;
    if (GetConsoleMode(terminal, &mode)) SetConsoleMode(terminal, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void set_binary_output(void)
{
    _setmode(_fileno(stdout), _O_BINARY);
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *info)
{
    g_autofree gunichar2 *wide = g_utf8_to_utf16(path, -1, NULL, NULL, NULL);
    HANDLE file = wide ? CreateFileW(wide, 0, 0, NULL, OPEN_EXISTING, 0, NULL) : INVALID_HANDLE_VALUE;
    if (file == INVALID_HANDLE_VALUE) return false;
    bool known = GetFileInformationByHandle(file, info);
    CloseHandle(file);
    return known;
}

bool is_same_file(const char *a, const char *b)
{
    BY_HANDLE_FILE_INFORMATION first, second;
    return identify(a, &first) && identify(b, &second) && first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh && first.nFileIndexLow == second.nFileIndexLow;
}

void catch_stop_signals(void (*note)(int number))
{
    signal(SIGINT, note);
    signal(SIGBREAK, note);
}

#else
#include <sys/stat.h>

void use_utf8(G_GNUC_UNUSED int *argc, G_GNUC_UNUSED char ***argv) /* NOLINT(readability-non-const-parameter) */
{
}

void set_binary_output(void)
{
}

bool is_same_file(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_ino == second.st_ino &&
           first.st_dev == second.st_dev;
}

static void catch_signal(int number, void (*note)(int number))
{
    struct sigaction action;
    sigaction(number, NULL, &action);
    if (action.sa_handler == SIG_IGN) return; /* as under nohup */
    action.sa_handler = note;
    action.sa_flags = SA_RESTART;
    sigaction(number, &action, NULL);
}

void catch_stop_signals(void (*note)(int number))
{
    catch_signal(SIGINT, note);
    catch_signal(SIGTERM, note);
    catch_signal(SIGHUP, note);
    signal(SIGXFSZ, SIG_IGN); /* a write past the size limit then fails like any other, and is cleaned up */
}
#endif
