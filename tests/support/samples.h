/* Small puzzles with known faults, as records. */
#pragma once

#define SOUND "{\"size\":4,\"h\":\"www/w.w/wb./.ww\",\"v\":\"b.b./ww.w/.b.b\"}"
#define ONE_DOT_LOST "{\"size\":4,\"h\":\".ww/w.w/wb./.ww\",\"v\":\"b.b./ww.w/.b.b\"}"
#define NO_CLUES "{\"size\":4,\"dots\":\"some\",\"h\":\".../.../.../...\",\"v\":\"..../..../....\"}"
/* One solution only if 1 and 2 are always black, which it does not say. */
#define LEANS_ON_BLACK                                                                             \
    "{\"size\":5,\"h\":\"..ww/wb../bw../...w/...b\",\"v\":\"..b.w/wbw../b..../w..bw\"}"
/* One solution, which the ladder does not reach. */
#define STUCK                                                                                      \
    "{\"size\":6,\"h\":\"....b/...w./ww..w/...w./.w.bw/.bw..\",\"v\":\"w..w.b/b.w.w./.w..../"      \
    "..wbw./...w..\"}"
