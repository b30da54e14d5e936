/* The commands of little-umpire-cli, and what they share. */
#pragma once

#include "document/lu-document.h"

typedef enum
{
  LU_EXIT_DONE,
  LU_EXIT_REFUSED, /* by a rule */
  LU_EXIT_ERROR,
} LuExit;

typedef struct
{
  const char *name;
  const char *arguments; /* untranslated, as is the summary */
  const char *summary;
  int least, most; /* how many arguments */
  const GOptionEntry *options;
  char *(*dup_details) (void); /* more for --help, or NULL */

  /* Sets @error when it returns LU_EXIT_ERROR. */
  LuExit (*run) (char **arguments, GError **error);
} LuCommand;

extern const LuCommand lu_command_new;
extern const LuCommand lu_command_play;
extern const LuCommand lu_command_show;
extern const LuCommand lu_command_check;
extern const LuCommand lu_command_import;
extern const LuCommand lu_command_survey;
extern const LuCommand lu_command_map;
extern const LuCommand lu_command_print;
extern const LuCommand lu_command_report;
extern const LuCommand lu_command_attach;
extern const LuCommand lu_command_predict;
extern const LuCommand lu_command_rings;
extern const LuCommand lu_command_gun;
extern const LuCommand lu_command_calibrate;
extern const LuCommand lu_command_judge;
extern const LuCommand lu_command_campaign;
extern const LuCommand lu_command_auto;

#define LU_OPTION_JSON(flag)                                                                       \
  {                                                                                                \
    "json", 0, 0, G_OPTION_ARG_NONE, flag, N_ ("Answer in JSON"), NULL                             \
  }

/* NULL @text leaves @value as it is. */
gboolean lu_cli_read_number (const char *what,
                             const char *text,
                             guint64 least,
                             guint64 most,
                             guint64 *value,
                             GError **error);

/* For a command that needs figures on a floor: it fails on the log of a Kriegsspiel. */
LuDocument *lu_cli_open_floor (const char *path, GError **error);

/* "@verdict (too-far, LW-11): …" */
char *lu_cli_dup_fault (const LuBattle *battle, const LuFault *fault, const char *verdict);

/* Output is UTF-8 in every locale, so that names and JSON come through whole. */
void lu_cli_print (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Prints @line with its end, and frees it. */
void lu_cli_print_take (char *line);
