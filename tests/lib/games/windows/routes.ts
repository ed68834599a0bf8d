/** How each puzzle is won at par, in the pilot's words. The stored replays are the pilot flying these. */

export const ROUTES = {
  '13-left-behind': `
    window 80 0; walk 360; window -80 0; walk 580; window 0 -60; walk 700; window _ 60; walk 520
    window -80 -60; walk 320; window 80 60; walk 40`,
  '14-carrot-on-a-stick': `
    window 80 -60; walk 140; jump 250; window -80 60; walk 440; jump 540; window 80 -60
    walk 552; jump 765 -80 _; window _ 60`,
  '15-behind-you': `
    window _ -60; walk 215; jump 275 _ 60; window _ -60; walk 294; jump 384 _ 60; window -80 _
    window _ -60; window 80 _; walk 422; jump 650 -80 _; window 80 60; walk 750; walk 520
    window -80 _; jump 450; walk 300; window 80 _; walk 76`,
  '16-diving-bell': `
    window 80 0; walk 200; window _ -60; walk 366; window _ 60; jump 458; window _ -60; walk 470
    window -80 _; walk 628; window _ 60; jump 730; walk 770`,
  '17-leap-of-faith': `
    window 80 0; walk 160; jump 420 -80 _; window _ -60; walk 545; jump 640 _ 60; window -80 -60
    walk 612; jump 370 80 60; window _ -60; walk 252; jump 140 _ 60; walk 40`,
  '18-sky-hook': `
    window 80 60; walk 80; jump 260 _ -60; walk 355; window -80 60; jump 640; window _ -60
    jump 660 _ 60; walk 750`,
  '19-three-hands': `
    window 80 -60; walk 200; jump 120; window _ 60; walk 30; window _ -60; walk 230
    window -60 60; jump 425; window 80 0; jump 625 -80 _; window _ -36; walk 680`,
  '20-handle-with-care': `
    window 30 0; settle; window 66 -36; settle; window 0 _; settle; walk 466; window 80 _
    jump 700 -80 _; walk 750`,
  '21-doorstop': `
    walk 306; window -30 _; settle; window _ -60; walk 130; jump 70 _ 60; window _ -60; walk 90
    jump 180 _ 60; walk 530; window 6 _; settle; walk 604; walk 735`,
  '22-surfs-up': `
    walk 96; window 30 _; settle; jump 370; window 66 -36; settle; window 0 _; settle; walk 398
    window 36 _; settle; jump 725; window 0 0; settle; window -36 -36; settle; walk 780`,
  '23-sorting-office': `
    window 36 -36; settle; window _ 0; window 0 -36; settle; window 80 _; walk 190
    jump 410 -80 _; settle; walk 505; window 80 _; jump 740 -80 _`,
  '24-borrowed-time': `
    window _ -60; window 30 _; walk 230; jump 340; walk 410; jump 520 _ 60; window _ -60
    walk 570; jump 720 _ 60; walk 746; window _ -60; walk 680; window -80 _; crate 540
    jump 440 80 60; window -80 _; walk 384; jump 160 80 _; walk 50`,
  '25-paperweight': `
    window 80 _; walk 690; jump 732; window 44 _; settle; window 8 -36; settle; window _ 0
    window -28 -36; settle; window _ -60; jump 380 _ 60; walk 230`,
  '26-forklift': `
    window _ -60; walk 150; jump 80 _ 60; window 80 -60; walk 50; jump 255 -80 60; settle
    window _ -60; window 0 _; settle; window _ 60; window 36 _; settle; window _ -60
    walk 250; jump 330 _ 60; walk 750`,
  '27-rising-damp': `
    size _ 430; walk 322; size _ 480; walk 404; size _ 290; walk 582; size _ 426; walk 680
    size _ 240; jump 760 _ 120`,
  '28-bookends': `
    window 80 _; settle; walk 82; jump 320 -80 _; settle; size 406 _; window _ -60; settle
    window -44 _; crate 364; size 636 _; settle; size 800 _; walk 670; jump 712 _ 60; walk 772`,
  '29-thumbnail': `
    window 80 _; window -80 _; walk 672; jump 450 80 _; size 490 _; window -80 -60; walk 432
    jump 50 390 60; walk 30; window _ -60; walk 60; jump 150 _ 60; window 390 -60; walk 180
    jump 455 -80 60`,
  '30-paper-jam': `
    walk 300; window 30 _; settle; size _ 380; window -6 _; settle; size _ 480; walk 784
    size _ 280; window _ -60; jump 700 _ 60; walk 584; window _ -60; jump 680 _ 60; walk 770`,
  '31-long-arm': `
    size 520 _; window 0 30; walk 470; window 360 _; walk 64; window _ -60; jump 16 _ 60
    window _ -60; jump 130 _ 60; window 360 0; walk 390`,
  '32-top-and-bottom': `
    size _ 326; window -30 _; walk 630; settle; size _ 430; window -66 _; settle; window -30 _
    settle; size _ 200; window _ -60; walk 596; jump 520 _ 60; walk 40`,
  '33-bulldozer': `
    size 360 _; size 800 _; window 80 0; walk 440; jump 720 -80 _; walk 760; size 440 _
    size 800 _; window -80 0; walk 372; jump 150 80 _; walk 70`,
  '34-skip-ad': `
    window 80 0; walk 350; window -80 _; walk 650; window _ -60; jump 730 _ 60; window _ -60
    walk 700; jump 600 _ 60; window -80 -10; walk 450; window 80 60; walk 150`,
  '35-ad-blocker': `
    window 80 -12; walk 250; window -80 _; window _ -60; walk 412; window 80 36; walk 460
    jump 660 -80 _; walk 645; window 0 -60; walk 700; window -80 0; walk 550; window 80 _
    walk 312; window -80 _; jump 100 80 _; walk 40`,
  '36-bubble': `
    window 80 0; walk 180; jump 410 -80 _; walk 720; window _ -60; jump 724 _ 60; walk 560
    window -80 -60; walk 404; jump 160 80 60; walk 40`,
  '37-mole': `
    window 80 -36; walk 150; window _ 60; window -80 _; window _ -60; walk 370; window 80 _
    jump 420; window _ 60; window -80 _; window _ -60; walk 660; window 36 _; jump 708
    window _ 60; walk 640; window -80 _; walk 684; window _ -60; walk 596; window _ 60
    window 80 _; walk 320`,
  '38-special-delivery': `
    window 80 -30; settle; window -80 _; settle; window -44 _; settle; window _ -60; walk 215
    settle; jump 281; window 80 _; settle; window _ 60; window 44 _; settle; window _ -60
    jump 590 _ 60; walk 730`,
  '39-decline-all': `
    window _ -60; settle; window 80 _; crate 285; window -80 _; settle; window 80 0; walk 200
    jump 430 -80 _; walk 510; window _ -60; jump 590 _ 60; settle; walk 750`,
  '40-shut-down': `
    window _ 60; launch 75; size 480 _; window 400 0; walk 180; window 240 _; window _ 60
    walk 386; size 630 _; window 214 _; window 250 _; settle; window _ -60; jump 445
    window _ 60; jump 445; size 480 _; window 400 _; walk 280; jump 204; jump 292; window 260 _
    size 650 _; window 100 _; size 800 _; window 0 _; walk 766; walk 280`,
};
