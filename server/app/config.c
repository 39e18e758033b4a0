#include "app/config.h"

#include <ctype.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "app/settings.h"
#include "base/memory.h"

#define PREFIX "ROLLEM_"

enum { NAME_SIZE = 48 };

static void name_variable(const struct setting *setting, char name[static NAME_SIZE])
{
    snprintf(name, NAME_SIZE, PREFIX "%s", setting->name);
    for (char *c = name; *c; c++)
        *c = (char)(*c == '-' ? '_' : toupper((unsigned char)*c));
}

/* NULL unless `entry` is NAME=value. */
static const char *value_of(const char *entry, const char *name)
{
    size_t length = strlen(name);
    return strncmp(entry, name, length) == 0 && entry[length] == '=' ? entry + length + 1 : NULL;
}

static const char *find_variable(char *const environment[], const char *name)
{
    for (; *environment; environment++) {
        const char *value = value_of(*environment, name);
        if (value)
            return value;
    }
    return NULL;
}

static bool read_word(struct config *config, const char *word, struct startup_error *problem)
{
    if (config->command == COMMAND_BACKUP && !config->backup_file)
        config->backup_file = word;
    else if (config->command != COMMAND_SERVE)
        return startup_fail(problem, "unexpected argument \"%.80s\": see rollem --help", word);
    else if (strcmp(word, "backup") == 0)
        config->command = COMMAND_BACKUP;
    else if (strcmp(word, "health") == 0)
        config->command = COMMAND_HEALTH;
    else
        return startup_fail(problem, "unknown command \"%.80s\": see rollem --help", word);
    return true;
}

/* What getopt_long returns, beside a setting's index above FIRST_SETTING. */
enum { WORD = 1, NO_VALUE = ':', HELP = 'h', VERSION = 256, FIRST_SETTING };

/* getopt_long takes any abbreviation, which the next new flag could make ambiguous. */
static bool is_spelt_out(const char *argument, const struct option *options)
{
    size_t length = strcspn(argument, "=");
    for (; options->name; options++)
        if (length == 2 + strlen(options->name) &&
            !strncmp(argument + 2, options->name, length - 2))
            return argument[1] == '-';
    return strcmp(argument, "-h") == 0;
}

/* Sets the command, and notes the value of each flag. */
static bool read_argv(struct config *config, int argc, char *const argv[],
                      const char *values[static SETTING_COUNT], struct startup_error *problem)
{
    struct option options[SETTING_COUNT + 3] = {
        [SETTING_COUNT] = {"help", no_argument, NULL, HELP},
        {"version", no_argument, NULL, VERSION},
    };
    for (int i = 0; i < SETTING_COUNT; i++)
        options[i] = (struct option){settings[i].name, required_argument, NULL, FIRST_SETTING + i};

    optind = 0; /* starts afresh */
    for (int at = 1; at < argc; at = optind) {
        const char *argument = argv[at];
        int found = getopt_long(argc, argv, "-:h", options, NULL);
        if (found == WORD && argument[0] != '-') {
            if (!read_word(config, argument, problem))
                return false;
        } else if (found == '?' || !is_spelt_out(argument, options)) {
            return startup_fail(problem, "unknown flag %.*s: rollem --help lists them all",
                                (int)earlier((int64_t)strcspn(argument, "="), 80), argument);
        } else if (found == HELP || found == VERSION) {
            config->command = found == HELP ? COMMAND_HELP : COMMAND_VERSION;
            return true;
        } else if (found == NO_VALUE || (optarg == argv[at + 1] && !strncmp(optarg, "--", 2))) {
            return startup_fail(
                problem, "%s needs a value: give it %s", argument,
                settings[(found == NO_VALUE ? optopt : found) - FIRST_SETTING].expects);
        } else {
            values[found - FIRST_SETTING] = optarg;
        }
    }
    return true;
}

static bool read_arguments(struct config *config, char *const arguments[],
                           const char *values[static SETTING_COUNT], struct startup_error *problem)
{
    int count = 0;
    while (arguments[count])
        count++;
    char **argv = memory_new((size_t)(count + 2) * sizeof *argv);
    argv[0] = "rollem";
    memcpy(argv + 1, arguments, (size_t)count * sizeof *argv);
    bool read = read_argv(config, count + 1, argv, values, problem);
    free(argv);
    return read;
}

static bool read_setting(struct config *config, const struct setting *setting, const char *value,
                         char *const environment[], struct startup_error *problem)
{
    char source[NAME_SIZE];
    if (value) {
        snprintf(source, sizeof source, "--%s", setting->name);
    } else {
        name_variable(setting, source);
        value = find_variable(environment, source);
        if (!value || !*value)
            value = setting->fallback;
    }
    if (value && *value && value[strlen(value) - 1] == '\r')
        return startup_fail(
            problem,
            "%s ends in a carriage return: save the file that sets it with Unix line endings",
            source);
    if (!value || (*value && setting->read(value, (char *)config + setting->offset)))
        return true;
    return startup_fail(problem, "%s cannot be \"%.80s\": give it %s", source, value,
                        setting->expects);
}

static bool check_together(const struct config *config, struct startup_error *problem)
{
    const struct net_config *net = &config->net;
    if (config->command == COMMAND_BACKUP && (!config->backup_file || !*config->backup_file))
        return startup_fail(problem, "backup needs a file to write: run rollem backup FILE");
    if (net->tls_cert && !net->tls_key)
        return startup_fail(problem, "--tls-cert needs its key: give --tls-key too");
    if (net->tls_key && !net->tls_cert)
        return startup_fail(problem, "--tls-key needs its certificate: give --tls-cert too");
    if (net->port != 0 && net->port == net->metrics_port)
        return startup_fail(problem,
                            "--metrics-port is the same as --port: give it a port of its own");
    return true;
}

/* Hosting platforms name the port in PORT, which on another machine may be meant for anything. */
static bool ignores_port_variable(const char *values[static SETTING_COUNT],
                                  char *const environment[])
{
    const char *theirs = find_variable(environment, "PORT");
    const char *ours = find_variable(environment, PREFIX "PORT");
    return theirs && *theirs && strcmp(theirs, settings[SETTING_PORT].fallback) != 0 &&
           !values[SETTING_PORT] && !(ours && *ours);
}

bool config_read(struct config *config, char *const arguments[], char *const environment[],
                 struct startup_error *problem)
{
    *config = (struct config){.command = COMMAND_SERVE};
    const char *values[SETTING_COUNT] = {0};
    if (!read_arguments(config, arguments, values, problem))
        return false;
    if (config->command == COMMAND_HELP || config->command == COMMAND_VERSION)
        return true;
    for (int i = 0; i < SETTING_COUNT; i++)
        if (!read_setting(config, &settings[i], values[i], environment, problem))
            return false;
    config->ignores_port_variable = ignores_port_variable(values, environment);
    return check_together(config, problem);
}

bool config_is_unknown_variable(const char *entry)
{
    if (strncmp(entry, PREFIX, strlen(PREFIX)) != 0)
        return false;
    for (int i = 0; i < SETTING_COUNT; i++) {
        char name[NAME_SIZE];
        name_variable(&settings[i], name);
        if (value_of(entry, name))
            return false;
    }
    return true;
}

void config_print_help(FILE *out)
{
    fputs("Roll-Em and Niya for a family, with nothing but a link.\n"
          "\n"
          "Usage:\n"
          "  rollem [flags]              serve the games\n"
          "  rollem backup FILE [flags]  copy all rooms to a new file, even during play\n"
          "  rollem health [flags]       exit with 0 if the local server can serve and save\n"
          "  rollem --help, --version\n"
          "\n"
          "Flags, each with the variable that does the same:\n",
          out);
    for (const struct setting *setting = settings; setting < settings + SETTING_COUNT; setting++) {
        char flag[NAME_SIZE], variable[NAME_SIZE];
        snprintf(flag, sizeof flag, "--%s %s", setting->name, setting->shape);
        name_variable(setting, variable);
        fprintf(out, "  %-40s %s\n      %s\n", flag, variable, setting->help);
        if (setting->fallback)
            fprintf(out, "      Default: %s\n", setting->fallback);
    }
}
