import { tidyCode } from '../../formats/protocol/server-address';
import type { Route } from '../Scene';
import { LobbyScene } from './LobbyScene';
import { RoomScene } from './RoomScene';
import { Tickets } from './Tickets';

export const ONLINE_ROUTES: Record<string, Route> = {
  online: {
    title: 'Breaker: online',
    open(stage, argument = '') {
      const tickets = new Tickets(stage.store);
      const code = tidyCode(argument);
      const { server } = tickets;
      if (code && server) return new RoomScene(stage, tickets, server, code);
      return new LobbyScene(stage, tickets, code);
    },
  },
};
