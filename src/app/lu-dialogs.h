/* Every use of the dialogs that later releases of GTK and libadwaita have replaced. */
#pragma once

#include "base/lu-base.h"

#include <adwaita.h>

typedef void (*LuFileFunc) (GtkWidget *asker, const char *path);

/* The strings are translated. */
typedef struct
{
  const char *title;
  const char *kind;      /* of the files to list */
  const char *suffixes;  /* theirs, as in "jpg png" */
  const char *name;      /* to propose for saving; NULL to open a file */
  gboolean on_shelf;     /* it starts in the folder of battles */
  const char *folder;    /* or else in this one, unless it is NULL */
  gboolean wants_folder; /* and not a file */
} LuChoosing;

/* @chosen is not called if the umpire cancels, or if @asker has left its window meanwhile. */
void lu_dialog_choose_file (GtkWidget *asker, const LuChoosing *what, LuFileFunc chosen);

typedef void (*LuFilesFunc) (GtkWidget *asker, const char *const *paths);

/* Likewise, for one or more to open. */
void lu_dialog_choose_files (GtkWidget *asker, const LuChoosing *what, LuFilesFunc chosen);

/* Something to be typed in. An array of these ends with a NULL label. */
typedef struct
{
  const char *label;
  const char *text; /* to begin with, or NULL */
} LuBlank;

typedef void (*LuAnswersFunc) (GtkWidget *asker, const char *const *answers);

/* @answered gets what was typed in each, and is called on the same terms as @chosen. */
void lu_dialog_ask (GtkWidget *asker,
                    const char *heading,
                    const char *verb,
                    const LuBlank *blanks,
                    LuAnswersFunc answered);

/* Asks before something is lost. @confirmed is called on the same terms as @chosen. */
void lu_dialog_confirm (GtkWidget *asker,
                        const char *heading,
                        const char *cause,
                        const char *verb,
                        void (*confirmed) (GtkWidget *asker));

/* Tells of a failure, and offers to do @verb about the file at @path. @accepted is called on the
 * same terms as @chosen. */
void lu_dialog_offer (GtkWindow *parent,
                      const char *heading,
                      const char *cause,
                      const char *verb,
                      const char *path,
                      LuFileFunc accepted);

void lu_dialog_error (GtkWindow *parent, const char *heading, const char *cause);

/* Asks what to do with a battle that could not be saved. */
void lu_dialog_unsaved (GtkWindow *parent,
                        const char *cause,
                        void (*save_elsewhere) (GtkWindow *parent),
                        void (*discard) (GtkWindow *parent));

void lu_dialog_about (GtkWindow *parent);

/* Gives a screen reader the names that GTK 4.8 and libadwaita 1.2 omit in @widget, which is the
 * window of shortcuts or the About window. */
void lu_dialog_name_controls (GtkWidget *widget);
