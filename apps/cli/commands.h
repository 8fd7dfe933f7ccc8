/* The commands of `kilim`. Each gets the arguments from its own name on, and returns the exit status. */
#ifndef APPS_CLI_COMMANDS_H
#define APPS_CLI_COMMANDS_H

int automap_command(int argc, char **argv);
int check_command(int argc, char **argv);
int convert_command(int argc, char **argv);
int diff_command(int argc, char **argv);
int info_command(int argc, char **argv);
int render_command(int argc, char **argv);
int tiles_command(int argc, char **argv);

#endif
