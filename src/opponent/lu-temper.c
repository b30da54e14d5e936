#include "opponent/lu-temper.h"

#include "base/lu-text.h"
#include "opponent/lu-op.h"

const OpTraits op_traits[LU_N_TEMPERS] = {
  [LU_TEMPER_CAUTIOUS] = { .spare = 4,
                           .odds = 2,
                           .appetite = -0.3,
                           .fear = 1.5,
                           .drive = 0.02,
                           .patience = 10,
                           .nerve = 0.45 },
  [LU_TEMPER_STEADY] = { .spare = 3,
                         .odds = 1.25,
                         .appetite = -0.1,
                         .fear = 1,
                         .drive = 0.08,
                         .patience = 6,
                         .nerve = 0.33 },
  [LU_TEMPER_RASH] = { .spare = 2,
                       .odds = 0.8,
                       .appetite = 0.4,
                       .fear = 0.3,
                       .drive = 0.6,
                       .patience = 2,
                       .nerve = 0.15 },
};

gboolean
lu_temper_parse (const char *word, LuTemper *temper, GError **error)
{
  int found = lu_word_find (lu_temper_words, word);

  if (found < 0)
    return LU_FAIL (error, LU_ERROR_SYNTAX,
                    _ ("“%s” is not a temper; try “cautious”, “steady” or “rash”"), word);
  *temper = found;
  return TRUE;
}

const char *
lu_temper_get_label (LuTemper temper)
{
  static const char *const labels[] = { NC_ ("temper", "Cautious"), NC_ ("temper", "Steady"),
                                        NC_ ("temper", "Rash") };

  return g_dpgettext2 (NULL, "temper", labels[temper]);
}

const char *
lu_temper_get_summary (LuTemper temper)
{
  static const char *const summaries[] = {
    N_ ("Keeps under cover, and charges only at long odds"),
    N_ ("Works his guns, and charges when it will pay"),
    N_ ("Comes straight on, and will trade man for man"),
  };

  return _ (summaries[temper]);
}
