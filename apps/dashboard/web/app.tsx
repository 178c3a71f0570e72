import { Redirect, Route, Switch } from "wouter";
import { Heading } from "./parts/page.tsx";
import { Empty } from "./parts/states.tsx";
import { Layout } from "./shell/layout.tsx";
import { DiagnoseView } from "./views/diagnose/diagnose.tsx";
import { FailureView } from "./views/failures/failure.tsx";
import { FailuresView } from "./views/failures/list.tsx";
import { LessonView } from "./views/lessons/lesson.tsx";
import { LessonsView } from "./views/lessons/list.tsx";
import { OverviewView } from "./views/overview/overview.tsx";
import { RunsView } from "./views/runs/list.tsx";
import { RunView } from "./views/runs/run.tsx";

export function App() {
  return (
    <Layout>
      <Switch>
        <Route path="/">
          <Redirect to="/failures" replace />
        </Route>
        <Route path="/failures" component={FailuresView} />
        <Route path="/failures/:id">{({ id }) => <FailureView id={id} />}</Route>
        <Route path="/lessons" component={LessonsView} />
        <Route path="/lessons/:id">{({ id }) => <LessonView key={id} id={id} />}</Route>
        <Route path="/runs" component={RunsView} />
        <Route path="/runs/:id">{({ id }) => <RunView id={id} />}</Route>
        <Route path="/overview" component={OverviewView} />
        <Route path="/diagnose" component={DiagnoseView} />
        <Route>
          <Heading title="Not found" />
          <Empty icon="search" title="There is no such page">
            Check the address, or choose a section.
          </Empty>
        </Route>
      </Switch>
    </Layout>
  );
}
