import { planImport, whyOnWebhook } from "espalier/rules";
import {
  anchor,
  clusterConfiguration,
  hierarchy,
  hierarchyConfiguration,
  MemoryCluster,
  namespace,
  pod,
  priorityClass,
  role,
  secret,
  tenant,
} from "espalier/testkit";
import { engineOf, forest, settle, times } from "./clusters.ts";
import { type Batch, duration, figure, once, over, race, row, table } from "./measure.ts";
import {
  admitting,
  anchors,
  chain,
  chainOfAnchors,
  command,
  creating,
  crowded,
  EVERY_POD_RULE,
  excepted,
  file,
  flat,
  ingress,
  limited,
  overlays,
  planning,
  restricted,
  withList,
} from "./shape-inputs.ts";

/** Work on an input of some size. It is timed at a tenth of `size` too, to show how it grows. */
interface Shape {
  readonly work: string;
  readonly size: number;
  /** The growth that the job itself needs, from a tenth of the size to all of it. */
  readonly needs: string;
  readonly prepare: (size: number) => Batch;
}

const SHAPES: readonly Shape[] = [
  { work: "Flat tree: first `plan`", size: 10_000, needs: "10x", prepare: (size) => planning(flat(size)) },
  {
    work: "Flat tree: `admit` a Secret in the root",
    size: 10_000,
    needs: "1x",
    prepare: (size) => creating(flat(size), (i) => secret(`root/new-${i}`)),
  },
  {
    work: "Flat tree: `admit` an anchor",
    size: 10_000,
    needs: "1x",
    prepare: (size) => creating(flat(size), (i) => anchor(`root/new-${i}`)),
  },
  { work: "Chain: first `plan`", size: 1000, needs: "100x, in tree labels", prepare: (size) => planning(chain(size)) },
  {
    work: "Chain: `admit` a pod at its foot",
    size: 1000,
    needs: "1x",
    prepare: (size) => creating(chain(size), (i) => pod(`n${size - 1}/p${i}`)),
  },
  {
    work: "Chain: `admit` a move of it all",
    size: 1000,
    needs: "10x",
    prepare: (size) => creating(chain(size), () => hierarchyConfiguration("n0", { parent: "other" }), 5),
  },
  {
    work: "Sources in one namespace: first `plan`",
    size: 10_000,
    needs: "10x",
    prepare: (size) => planning(crowded(size)),
  },
  {
    work: "Sources in one namespace: `admit` one more",
    size: 10_000,
    needs: "1x",
    prepare: (size) => creating(crowded(size), (i) => secret(`root/new-${i}`)),
  },
  {
    work: "One name in every leaf: `admit` it in another",
    size: 10_000,
    needs: "1x",
    prepare: (size) =>
      creating([...flat(size), ...times(size - 200, (i) => secret(`n${i + 200}/tls`))], (i) => secret(`n${i}/tls`)),
  },
  {
    work: "Exceptions, over 1,000 namespaces: first `plan`",
    size: 1000,
    needs: "up to 10x",
    prepare: (size) => planning(excepted(size)),
  },
  {
    work: "Classes, with a regex list: `admit` a pod",
    size: 1000,
    needs: "1x",
    prepare: (size) => withList(size, { allowedRegex: "^batch-\\d*[02468]$" }),
  },
  {
    work: "Classes, with a selector list: `admit` a pod",
    size: 1000,
    needs: "1x",
    prepare: (size) => withList(size, { matchLabels: { tier: "low" } }),
  },
  {
    work: "Namespaces: `admit` a configuration change",
    size: 10_000,
    needs: "10x, in sources",
    prepare(size) {
      const object = clusterConfiguration([{ resource: "secrets", mode: "Propagate", floor: "Remove" }]);
      return admitting(forest(size / 100), () => ({ operation: "UPDATE", object }), 1);
    },
  },
  {
    work: "Namespaces: `upsert` a configuration change and `plan`",
    size: 10_000,
    needs: "10x",
    prepare(size) {
      const engine = engineOf(settle(forest(size / 100)));
      const floors = (["Remove", "Ignore"] as const).map((floor) =>
        clusterConfiguration([{ resource: "secrets", mode: "Propagate", floor }]),
      );
      return over(floors, (config) => engine.plan(engine.upsert(config)));
    },
  },
  {
    work: "Namespaces: `audit`",
    size: 10_000,
    needs: "10x",
    prepare(size) {
      const engine = engineOf(settle(forest(size / 100)));
      return once(() => engine.audit());
    },
  },
  {
    work: "Classes: `planImport`",
    size: 10_000,
    needs: "10x",
    prepare(size) {
      const host = times(size, (i) => priorityClass(`class-${i}`, i));
      return once(() =>
        planImport({ imports: [{ apiVersion: "scheduling.k8s.io/v1", kind: "PriorityClass" }], host, guest: [] }),
      );
    },
  },
  {
    work: "Namespaces: `espalier plan --base`",
    size: 10_000,
    needs: "10x",
    prepare: (size) =>
      command(
        "plan",
        file(`head-${size}.yaml`, [...forest(size / 100), secret("t1/new")]),
        "--base",
        file(`base-${size}.yaml`, forest(size / 100)),
      ),
  },
  {
    work: "Ingresses: `admit` one, against collisions",
    size: 100_000,
    needs: "1x",
    prepare: (size) => creating(restricted(size), (i) => ingress("n0/new", `n${i * 100}.test`)),
  },
  {
    work: "A tenant's namespaces: `admit` one, against its quota",
    size: 100_000,
    needs: "1x",
    prepare: (size) => creating(restricted(size), (i) => anchor(`n0/new-${i}`)),
  },
  {
    work: "Containers: `admit` a pod under `rules` and a pull policy",
    size: 100,
    needs: "10x",
    prepare(size) {
      const containers = times(size, (i) => ({ name: `c${i}`, image: `registry.test/app-${i}` }));
      return creating([tenant("oil", EVERY_POD_RULE), namespace("app", { tenant: "oil" })], () =>
        pod("app/web", { containers }),
      );
    },
  },
  {
    work: "Namespaces: `espalier check --base`",
    size: 10_000,
    needs: "10x",
    prepare: (size) =>
      command(
        "check",
        file(`now-${size}.yaml`, forest(size / 100)),
        "--base",
        file(`was-${size}.yaml`, forest(size / 100 - 1)),
      ),
  },
  {
    work: "Roles in a root with as many children: `sync` them anew",
    size: 1000,
    needs: "10x",
    prepare(size) {
      const engine = engineOf(hierarchy(times(size, (i) => `root/n${i}`)));
      const lists = ["a", "b"].map((label) => times(size, (i) => role(`root/r${i}`, [], { labels: { label } })));
      engine.plan();
      return over(lists, (list) => engine.sync(role("any"), list));
    },
  },
  {
    work: "Containers: `admit` an update of every image",
    size: 1000,
    needs: "10x",
    prepare(size) {
      const podAt = (tag: number) =>
        pod("app/web", { containers: times(size, (i) => ({ name: `c${i}`, image: `registry.test/app-${i}:${tag}` })) });
      const objects = [
        tenant("oil", { containerRegistries: { allowed: ["registry.test"] } }),
        namespace("app", { tenant: "oil" }),
      ];
      return admitting(objects, () => ({ operation: "UPDATE", oldObject: podAt(1), object: podAt(2) }), 5);
    },
  },
  {
    work: "Anchors under one parent: settle after each",
    size: 300,
    needs: "up to 100x, in `status.children`",
    prepare: (size) =>
      once(() => {
        const cluster = new MemoryCluster({ objects: [namespace("root")] });
        for (const each of anchors(size)) cluster.create(each);
      }),
  },
  {
    work: "Chain of anchors: `espalier check`",
    size: 1000,
    needs: "100x, in tree labels",
    prepare: (size) => command("check", file(`chain-${size}.yaml`, chainOfAnchors(size))),
  },
  {
    work: "Namespaces under a quota: `admit` a charge",
    size: 10_000,
    needs: "up to 10x, in the ledger",
    prepare(size) {
      const objects = new MemoryCluster({ objects: [...limited(size), ...times(size, (i) => pod(`n${i}/p`))] }).list();
      const generated = objects.filter(({ kind }) => kind === "ResourceQuota");
      return admitting(objects, (i) => ({
        operation: "UPDATE",
        subResource: "status",
        userInfo: { username: "system:apiserver" },
        oldObject: generated[i],
        object: { ...generated[i], status: { ...generated[i]?.status, used: { pods: "2" } } },
      }));
    },
  },
  {
    work: "Deployments under a quota: `espalier check`",
    size: 10_000,
    needs: "10x",
    prepare: (size) => command("check", file(`limited-${size}.yaml`, limited(size))),
  },
  {
    work: "Allowed registries: compile a namespace",
    size: 400,
    needs: "10x",
    prepare(size) {
      const oil = tenant("oil", { containerRegistries: { allowed: times(size, (i) => `r${i}.test`) } });
      const engine = engineOf([oil, namespace("app", { tenant: "oil" })]);
      return once(() => whyOnWebhook(engine, "app"));
    },
  },
  { work: "Overlays: `espalier check`", size: 100, needs: "10x", prepare: (size) => command("check", overlays(size)) },
  {
    work: "Namespaces: `espalier tree`",
    size: 10_000,
    needs: "10x",
    prepare: (size) => command("tree", file(`tree-${size}.yaml`, forest(size / 100))),
  },
  {
    work: "Scenarios: `espalier test`",
    size: 1000,
    needs: "10x",
    prepare(size) {
      const scenario = (i: number) => ({
        given: flat(5),
        steps: [{ do: "create", object: secret(`root/s${i}`), present: [secret(`n1/s${i}`)] }],
      });
      return command("test", file(`scenarios-${size}.yaml`, times(size, scenario)));
    },
  },
];

export async function benchShapes(): Promise<void> {
  table("Other shapes", "Work", "Size", "At a tenth", "At that size", "Growth", "The job needs");
  for (const { work, size, needs, prepare } of SHAPES) {
    const { small, large } = await race({ small: prepare(size / 10), large: prepare(size) }, 3);
    row(work, size.toLocaleString("en-US"), duration(small), duration(large), `${figure(large / small)}x`, needs);
  }
}
