#include "rules/lu-trace.h"

static void
clear_trace (gpointer data)
{
  LuTrace *trace = data;

  g_array_unref (trace->points);
  g_free (trace->label);
}

GArray *
lu_traces_new (void)
{
  return lu_array_new_clearing (sizeof (LuTrace), clear_trace);
}

void
lu_traces_add (GArray *traces, LuTraceKind kind, const LuVec *points, guint n_points, char *label)
{
  LuTrace trace = { kind, g_array_append_vals (lu_array_new (LuVec), points, n_points) };

  trace.label = label;
  g_array_append_val (traces, trace);
}

void
lu_traces_add_circle (GArray *traces, LuTraceKind kind, LuVec centre, double radius, char *label)
{
  lu_traces_add (traces, kind, &centre, 1, label);
  g_array_index (traces, LuTrace, traces->len - 1).radius = radius;
}

static void
clear_pattern (gpointer data)
{
  LuPattern *pattern = data;

  g_free (pattern->title);
  g_array_unref (pattern->traces);
}

GArray *
lu_patterns_new (void)
{
  return lu_array_new_clearing (sizeof (LuPattern), clear_pattern);
}

GArray *
lu_patterns_add (GArray *patterns, const char *name, const char *label, char *title)
{
  LuPattern pattern = { name, label, .traces = lu_traces_new () };

  pattern.title = title;
  g_array_append_val (patterns, pattern);
  return pattern.traces;
}
