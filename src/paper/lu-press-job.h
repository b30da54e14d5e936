/* Composing or exporting on another thread. */
#pragma once

#include "paper/lu-press.h"

typedef struct
{
  LuPress *press;
  LuRequest request;
  char *path; /* to export to, or NULL to compose */
  LuProgress progress;

  /* These may be read once it is done. */
  GPtrArray *warnings;
  LuPages *pages;
  GError *error;
} LuPressJob;

typedef void (*LuPressJobFunc) (LuPressJob *job, gpointer data);

/* @done is called in this thread's main context, unless the job has been abandoned. */
LuPressJob *lu_press_job_start (LuPress *press,
                                const LuRequest *request,
                                const char *path,
                                LuPressJobFunc done,
                                gpointer data);

/* Lets go of it, and cancels it if it is still running. */
void lu_press_job_abandon (LuPressJob *self);
