#include "cli/lu-cli.h"

#include "base/lu-time.h"
#include "survey/lu-proposal.h"

#include <glib/gprintf.h>

static gboolean enter, record;

static const GOptionEntry options[] = {
  { "enter", 0, 0, G_OPTION_ARG_NONE, &enter,
    N_ ("Give the orders too, and keep the photographs with the battle"), NULL },
  { "record", 0, 0, G_OPTION_ARG_NONE, &record, N_ ("Likewise, and let any faults stand, flagged"),
    NULL },
  { NULL },
};

static char *
dup_details (void)
{
  return g_strdup (
      _ ("Each photograph must show four of the marks that “print BATTLE marks” makes. The\n"
         "answer is a file of orders for “play”, with faults and missing cards as comments.\n"));
}

static GPtrArray *
read_all (const LuBattle *battle, char **paths, GError **error)
{
  g_autoptr (GArray) deck = lu_deck_new (battle);
  g_autoptr (GPtrArray) readings = lu_readings_new ();

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GdkPixbuf) picture = lu_picture_load (*path, LU_PICTURE_WHOLE, error);
      g_autofree char *name = g_filename_display_name (*path);
      LuReading *reading =
          picture != NULL ? lu_reading_new (picture, name, deck, battle->table, NULL, error) : NULL;

      if (reading == NULL)
        return NULL;
      g_ptr_array_add (readings, reading);
    }
  return lu_readings_check (readings, battle->table, error) ? g_steal_pointer (&readings) : NULL;
}

/* Takes @text. */
static void
print_comment (char *text)
{
  lu_cli_print ("# %s\n", g_strdelimit (text, "\r\n", ' '));
  g_free (text);
}

static void
print_faults (const LuProposal *proposal, const LuBattle *battle, const char *order)
{
  LU_FOREACH (const LuLead, lead, proposal->leads)
    if (g_strcmp0 (lead->order, order) == 0)
      LU_FOREACH (const LuFault, fault, lead->ruling->faults)
        print_comment (lu_cli_dup_fault (battle, fault, _ ("Fault")));
}

static void
print (const LuProposal *proposal, const LuBattle *battle, GStrv orders)
{
  g_autoptr (GPtrArray) notes = lu_proposal_list_notes (proposal, battle);

  LU_FOREACH_PTR (const LuReading, reading, proposal->readings)
    print_comment (lu_reading_describe (reading, battle->table->unit));
  LU_FOREACH_PTR (const char, note, notes)
    print_comment (g_strdup (note));
  if (proposal->leads->len == 0)
    print_comment (g_strdup (_ ("No card of a body or a gun was found.")));
  for (char **order = orders; *order != NULL; order++)
    {
      lu_cli_print ("%s\n", *order);
      print_faults (proposal, battle, *order);
    }
}

static LuExit
give (LuDocument *document, const LuProposal *proposal, GStrv orders, GError **error)
{
  LuBattle *battle = lu_document_get_battle (document);
  g_autoptr (LuOutcome) outcome =
      lu_battle_give_all (battle, (const char *const *) orders,
                          record ? LU_MODE_RECORD : LU_MODE_STRICT, lu_time_now (), NULL, error);
  g_autofree char *message = NULL;

  if (outcome == NULL)
    return LU_EXIT_ERROR;
  if (!outcome->refused)
    return lu_proposal_keep (proposal, lu_document_get_path (document), error)
                   && lu_document_save (document, error)
               ? LU_EXIT_DONE
               : LU_EXIT_ERROR;
  message = lu_cli_dup_fault (battle, &g_array_index (outcome->ruling->faults, LuFault, 0),
                              _ ("Refused"));
  g_fprintf (stderr, "%s\n%s\n", message,
             _ ("Nothing is entered. With --record, faults are flagged instead."));
  return LU_EXIT_REFUSED;
}

static LuExit
run (char **arguments, GError **error)
{
  g_autoptr (LuDocument) document = lu_cli_open_floor (arguments[0], error);
  const LuBattle *battle = document != NULL ? lu_document_get_battle (document) : NULL;
  g_autoptr (GPtrArray) readings = battle != NULL ? read_all (battle, arguments + 1, error) : NULL;
  g_autoptr (LuProposal) proposal = lu_proposal_new ();
  g_auto (GStrv) orders = NULL;

  if (readings == NULL)
    return LU_EXIT_ERROR;
  lu_proposal_add (proposal, readings);
  lu_proposal_judge (proposal, battle);
  orders = lu_proposal_dup_orders (proposal, enter || record);
  print (proposal, battle, orders);
  return enter || record ? give (document, proposal, orders, error) : LU_EXIT_DONE;
}

const LuCommand lu_command_survey = { "survey",
                                      N_ ("BATTLE PHOTO…"),
                                      N_ ("Read the move from photographs of the printed cards"),
                                      2,
                                      G_MAXINT,
                                      options,
                                      dup_details,
                                      run };
